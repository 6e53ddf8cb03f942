import { linkShare, sizeOf, type Line, type Page } from '../page/page.ts';
import { flag, ratio, type Clues } from './clue.ts';

/** Stock phrases come at the start of a line or fill a short one, so no more of it is searched. */
const SEARCHED_LENGTH = 100;
const OPENING_LENGTH = 16;
const MIN_ECHO_LENGTH = 6;
const MAX_META_LENGTH = 500;

const LEGAL =
  /©|copyright|rights reserved|privacy|cookie|terms of|版权|版權|ICP|免责|声明[：:]|聲明|转载|轉載|举报|许可证|不代表|仅供参考/i;
const INVITATION =
  /subscri|newsletter|sign (?:up|in)|log ?in|regist|click|follow (?:us|[^.]* on )|read (?:more|also|next)|related|see also|share|advertis|download|contact|javascript|browser|点击|點擊|关注|扫码|扫一扫|二维码|登录|注册|下载|分享|相关|推荐|上一篇|下一篇|广告|更多|返回/i;
const CREDIT =
  /^\W?(?:by|photo|image|source|credit|posted|published|updated|reporting|edit(?:ed|or|ing))\b|getty|\/AF?P\b|(?:来源|來源|编辑|編輯|责编|作者|记者|校对|审核|原标题|摄影?|供图)\s*[：:|/）)]|发表于|发布于|[ /]摄$/i;
const DATE = /\d{4}\s?[-/.年]\s?\d\d?\s?[-/.月]|\d:\d\d|\d,? 20\d\d|[a-z]{3} 20\d\d|\bago\b|(?:分钟|小时|天|月|年)前/i;
const SENTENCE_END = /[。！？.!?…؟۔।]["'”’」』)）]?$/;
const SMALL_PRINT =
  /©|copyright|版权所有|版權所有|ICP\s?[备证備]|(?:enable|启用|开启|打开)\s?javascript|加载中|正在加载|^loading/i;
const SMALL_PRINT_LENGTH = 120;
const TRAILING_OFF = /(?:\.\.\.|…|>>|»)\]?$/;

function startOf(line: Line): string {
  return line.text.slice(0, SEARCHED_LENGTH);
}

export function hasDate(line: Line): boolean {
  return line.digits > 0 && line.length < SEARCHED_LENGTH && DATE.test(line.text);
}

/** Whether a line is repeated by, or itself opens with, something that the page says about itself. */
function echoOf(stated: (string | undefined)[]): (line: Line) => number {
  const searched = stated.map((text) => text?.slice(0, MAX_META_LENGTH)).join('\n');
  return ({ text, length }) => flag(length >= MIN_ECHO_LENGTH && searched.includes(text.slice(0, OPENING_LENGTH)));
}

export function textClues({ lines, title, meta }: Page): Clues {
  const copies = new Map<string, { first: number; count: number }>();
  const copiesOf = lines.map(({ text, index }) => {
    const found = copies.get(text) ?? { first: index, count: 0 };
    if (found.count++ === 0) copies.set(text, found);
    return found;
  });
  return {
    size: sizeOf,
    linkShare,
    marks: (line) => line.marks,
    markDensity: (line) => ratio(line.marks, sizeOf(line)),
    digitShare: (line) => line.digits / line.length,
    runSize: (line) => sizeOf(line) / line.runs.length,
    endsInLink: (line) => flag(line.runs[line.runs.length - 1].isLink),
    endsSentence: (line) => flag(line.marks > 0 && SENTENCE_END.test(line.text.slice(-2))),
    trailsOff: (line) => flag(TRAILING_OFF.test(line.text.slice(-4))),
    copies: (line) => copiesOf[line.index].count,
    isRepeat: (line) => flag(copiesOf[line.index].first < line.index),
    inTitle: echoOf([title, meta.get('og:title')]),
    inDescription: echoOf([meta.get('description'), meta.get('og:description')]),
    legal: (line) => flag(LEGAL.test(startOf(line))),
    invitation: (line) => flag(INVITATION.test(startOf(line))),
    credit: (line) => flag(CREDIT.test(startOf(line))),
    date: (line) => flag(hasDate(line)),
  };
}

/** A copyright notice, or a request to turn scripts on. */
export function isSmallPrint(line: Line): boolean {
  return line.length < SMALL_PRINT_LENGTH && SMALL_PRINT.test(line.text);
}
