import type { Param, ParamValue } from '../../shared/params.ts';
import type { Language } from '../../shared/words.ts';
import type { Frame } from '../labs/lab.ts';
import type { Located } from '../labs/registry.ts';
import { localise } from '../locales/language.ts';

const MAX_INPUT_CHARACTERS = 80;
const SWITCH = { zh: ['关', '开'], en: ['off', 'on'] };

function describeValue(param: Param, value: ParamValue, language: Language): string {
  if (param.kind === 'choice') return param.options[String(value)][language];
  return param.kind === 'toggle' ? SWITCH[language][Number(value)] : String(value);
}

/** The settings that a reader needs: those in the bar, and any other that was changed. */
export function describeParams({ view }: Located, params: Frame['params'], language: Language): string {
  return Object.entries(view.algorithm.params)
    .filter(([name, param]) => !param.advanced || params[name] !== param.initial)
    .map(([name, param]) => `${param.label[language]} = ${describeValue(param, params[name], language)}`)
    .join(language === 'zh' ? '，' : ', ');
}

export function describeInput({ family }: Located, input: unknown, language: Language): string {
  const characters = [...localise(family.describe(input), language).slice(0, 4 * MAX_INPUT_CHARACTERS)];
  return characters.slice(0, MAX_INPUT_CHARACTERS).join('') + (characters.length > MAX_INPUT_CHARACTERS ? '…' : '');
}
