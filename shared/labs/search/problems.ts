import type { Localised } from '../../words.ts';
import { MAX_QUERY_CHARACTERS } from './settings.ts';

function atLine(file: string, line: number, { zh, en }: Localised): Localised {
  return { zh: `“${file}”第 ${line} 行：${zh}`, en: `“${file}”, line ${line}: ${en}` };
}

export const searchProblems = {
  longQuery: (): Localised => ({
    zh: `查询太长了，最多 ${MAX_QUERY_CHARACTERS} 个字符。`,
    en: `The query is too long. The limit is ${MAX_QUERY_CHARACTERS} characters.`,
  }),
  noWords: (): Localised => ({
    zh: '请输入至少一个要找的词。标点、减号后面的词和 site: 都不算。',
    en: 'Type at least one word to look for. Punctuation, excluded words and site: do not count.',
  }),
  noPages: (): Localised => ({
    zh: '这次抓取没有可以收录的网页，请换一个。',
    en: 'This crawl has no page that can be indexed. Choose another.',
  }),
  noRecords: (file: string): Localised => ({ zh: `“${file}”是空的。`, en: `“${file}” is empty.` }),
  twoInputs: (): Localised => ({
    zh: '文档和查询不能都从标准输入读取。',
    en: 'The documents and the queries cannot both come from standard input.',
  }),
  notAnObject: (file: string, line: number, example: string): Localised =>
    atLine(file, line, {
      zh: `每行应是一个完整的 JSON 对象，标点用半角，例如 ${example}。`,
      en: `each line must be one whole JSON object, such as ${example}.`,
    }),
  needsText: (file: string, line: number, name: string): Localised =>
    atLine(file, line, { zh: `缺少字符串字段 "${name}"。`, en: `the field "${name}" must be there, as a string.` }),
  badId: (file: string, line: number): Localised =>
    atLine(file, line, {
      zh: '字段 "id" 应是字符串，或不超过 15 位的整数。',
      en: 'the field "id" must be a string, or a whole number of at most 15 digits.',
    }),
  repeatedId: (file: string, line: number, first: number): Localised =>
    atLine(file, line, { zh: `这个 id 在第 ${first} 行已经用过了。`, en: `its id was already used on line ${first}.` }),
  longQueryAt: (file: string, line: number): Localised => atLine(file, line, searchProblems.longQuery()),
};
