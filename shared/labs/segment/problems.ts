import type { Localised } from '../../words.ts';
import { MAX_WORD_LENGTH } from './dictionary.ts';

export const EMPTY_TEXT: Localised = { zh: '请先输入要切分的文本。', en: 'Type some text to segment.' };

export const MISSING_IMPORT: Localised = {
  zh: '导入的词典不在这个实验本里，请在“词典”中重新导入或移除它。',
  en: 'The imported dictionary is not in this notebook. Import it again or remove it under Dictionary.',
};

export const EMPTY_DICTIONARY: Localised = { zh: '词典里一个词也没有。', en: 'The dictionary holds no words.' };

export const NOT_TEXT: Localised = {
  zh: '这不是文本文件。Word、Excel 或细胞词库文件请先另存为 TXT 或 CSV。',
  en: 'This is not a text file. Save a Word or Excel file as TXT or CSV first.',
};

const QUOTED = 30;

export function badDictionaryLine(number: number, line: string): Localised {
  const shown = line.slice(0, QUOTED).toWellFormed();
  return {
    zh: `词典第 ${number} 行“${shown}”读不懂：每行一个词（不含空格，至多 ${MAX_WORD_LENGTH} 字），后面可以跟词频（不小于 0 的数）和词性。`,
    en: `Cannot read line ${number} of the dictionary, “${shown}”. Give one word a line (no blanks, up to ${MAX_WORD_LENGTH} characters), then optionally a frequency of 0 or more and a part of speech.`,
  };
}

export const NO_TEXT: Localised = {
  zh: '这个网页上没有可以切分的文字，请换一个。',
  en: 'This page has no text to segment. Choose another.',
};

export const WORD_PROBLEM: Localised = {
  zh: `请输入一个词：不含空格，至多 ${MAX_WORD_LENGTH} 字。`,
  en: `Type one word, with no blanks and up to ${MAX_WORD_LENGTH} characters.`,
};

export function textTooLong(limit: number): Localised {
  return {
    zh: `文本超过了 ${limit / 10_000} 万字。更长的文本请用命令行 spiderlab segment 切分。`,
    en: `The text is past ${limit} characters. Use the spiderlab segment command for a longer one.`,
  };
}
