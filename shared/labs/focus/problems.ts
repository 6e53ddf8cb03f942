import type { Localised } from '../../words.ts';

export const focusProblems = {
  noWords: (): Localised => ({
    zh: '主题里没有可用的词。请写几个关键词，例如“手机 芯片 续航”。',
    en: 'The topic has no usable word. Give a few keywords, such as “phone chip battery”.',
  }),
  noExamples: (): Localised => ({
    zh: '还没有示例网页。请在“描述主题”里添加。',
    en: 'There are no example pages yet. Add some under “Describe the topic”.',
  }),
  tooManyExamples: (limit: number): Localised => ({
    zh: `示例网页最多 ${limit} 个。`,
    en: `There may be at most ${limit} example pages.`,
  }),
  noVisitedPage: (site: string): Localised => ({
    zh: `日志里的网页在 ${site} 上一个也抓不到。起始网址应当是这份日志所属的网站。`,
    en: `None of the log’s pages can be fetched from ${site}. Start from the site that the log belongs to.`,
  }),
  notALog: (): Localised => ({
    zh: '文件里没有找到成功的网页访问。支持 Apache、nginx 和 IIS 的访问日志，或每行一个网址。',
    en: 'The file holds no successful page visit. It may be an Apache, nginx or IIS access log, or one URL a line.',
  }),
  unknownCategory: (): Localised => ({
    zh: '练习网的目录里没有这个分类。',
    en: 'The practice web’s directory has no such category.',
  }),
  noStrategy: (): Localised => ({
    zh: '请在“更多设置”里至少选一种策略。',
    en: 'Choose at least one strategy under More settings.',
  }),
  needsTopic: (strategy: string): Localised => ({
    zh: `策略 ${strategy} 需要用 --topic 给出主题。`,
    en: `The strategy ${strategy} needs a topic, given with --topic.`,
  }),
};
