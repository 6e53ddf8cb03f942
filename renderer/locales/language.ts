import { create } from 'zustand';
import type { Language, Localised } from '../../shared/words.ts';

export const useLanguageStore = create<{ language: Language }>(() => ({ language: 'zh' }));

export function setLanguage(language: Language): void {
  useLanguageStore.setState({ language });
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
}

export function useLanguage(): Language {
  return useLanguageStore((state) => state.language);
}

/** The words of the language in use. */
export function useWords<Words>(words: Localised<Words>): Words {
  return words[useLanguage()];
}

/** The same outside a component, such as for a message after a click. */
export function wordsNow<Words>(words: Localised<Words>): Words {
  return words[useLanguageStore.getState().language];
}

/** For text that is either data, the same in both languages, or words. */
export function localise(text: string | Localised, language: Language): string {
  return typeof text === 'string' ? text : text[language];
}
