import type { Localised } from '../../words.ts';

export const dedupProblems = {
  noUrls: (): Localised => ({ zh: '请输入网址，每行一个。', en: 'Enter some URLs, one a line.' }),
  tooManyUrls: (limit: number): Localised => ({
    zh: `网址太多了，最多 ${limit} 个。`,
    en: `There are too many URLs. The limit is ${limit}.`,
  }),
  onLine: (line: number, problem: Localised): Localised => ({
    zh: `第 ${line} 行：${problem.zh}`,
    en: `Line ${line}: ${problem.en}`,
  }),
  noText: (): Localised => ({
    zh: '这里还没有文字（标点不算），请输入或粘贴一段。',
    en: 'There are no words here. Type or paste some.',
  }),
  thresholdTooHigh: (count: number): Localised => ({
    zh: `每页只取 ${count} 个概念，共有的不可能多于 ${count} 个。请调低阈值，或者多取几个概念。`,
    en: `With ${count} concepts a page, no two can share more than ${count}. Lower the threshold, or take more concepts.`,
  }),
  noFiles: (): Localised => ({
    zh: '没有找到网页或文本文件。在文件夹里，只读取 .html、.htm、.shtml、.xhtml、.txt 和 .md 文件。',
    en: 'No HTML or text files were found. In a folder, only .html, .htm, .shtml, .xhtml, .txt and .md files are read.',
  }),
  tooManyFiles: (limit: number): Localised => ({
    zh: `文件太多了，最多 ${limit} 个。`,
    en: `There are too many files. The limit is ${limit}.`,
  }),
  inFile: (name: string, problem: Localised): Localised => ({
    zh: `“${name}”：${problem.zh}`,
    en: `“${name}”: ${problem.en}`,
  }),
  skippedFiles: (count: number, example: string): Localised => ({
    zh: `略过了 ${count} 个不像网页或文本的文件，例如“${example}”。`,
    en: `Skipped ${count} file(s) not named as HTML or text, such as “${example}”.`,
  }),
  emptyFile: (name: string): Localised => ({
    zh: `“${name}”里没有文字，不参加比较。`,
    en: `“${name}” has no text, so it is not compared.`,
  }),
};
