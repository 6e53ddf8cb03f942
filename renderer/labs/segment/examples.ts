import { textOfAnswer } from '../../../shared/labs/segment/answer.ts';
import { NO_EDITS } from '../../../shared/labs/segment/edits.ts';
import type { SegmentInput } from '../../../shared/labs/segment/index.ts';
import { pickOne, type Random } from '../../../shared/random.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import type { Example } from '../lab.ts';

function inputOf(text: string, answer = ''): SegmentInput {
  return { text, answer, dictionary: NO_EDITS, crawl: PRACTICE_CRAWL };
}

function answered(id: string, zh: string, en: string, answer: string): Example<SegmentInput> {
  return { id, title: { zh, en }, input: inputOf(textOfAnswer(answer), answer) };
}

const ARTICLE = [
  '周末，我们宿舍迷上了飞盘和露营。室友说，露营要找一个好搭子，搭子靠谱，玩得才尽兴。',
  '于是大家在小红书上搜索露营攻略，又在小红书上发帖找搭子。没想到一个晚上就有十几位同学报名。',
  '如今饭搭子、学习搭子、运动搭子随处可见，词典里却还没有收录这个词。',
].join('\n');

export const examples: Example<SegmentInput>[] = [
  answered('origin', '研究生命的起源（正向切错）', 'Forward goes wrong', '研究 生命 的 起源'),
  answered('project', '这个项目的研究（逆向切错）', 'Backward goes wrong', '这个 项目 的 研究'),
  answered('molecule', '结合成分子（两个方向都错）', 'Both directions go wrong', '原子 结合 成 分子'),
  answered('students', '北京大学生前来应聘', 'Whose students?', '北京 大学生 前来 应聘'),
  answered('zoo', '我们在野生动物园玩', 'A chain of overlaps', '我们 在 野生 动物园 玩'),
  answered('plain', '没有歧义的句子', 'No ambiguity', '搜索引擎 每天 抓取 网页'),
  answered('names', '人名和新词', 'Names and new words', '林晓岚 在 杭研 大厦 调试 爬虫'),
  {
    id: 'mixed',
    title: { zh: '数字、英文和网址', en: 'Numbers, Latin and a URL' },
    input: inputOf('Café的Wi-Fi快了３.５倍，详见https://example.com/a'),
  },
  answered('traditional', '繁体字', 'Traditional characters', '我們 在 圖書館 學習 網頁 設計'),
  { id: 'article', title: { zh: '一段短文（发现新词）', en: 'A passage with new words' }, input: inputOf(ARTICLE) },
];

const PHRASES = [
  ['大学生', '研究生', '老师 和 同学', '工程师', '我们', '新 来 的 同学'],
  ['今天', '昨天晚上', '正在', '将来', '经常', '已经'],
  ['在 图书馆', '在 实验室', '在 野生 动物园', '在 北京'],
  ['研究 生命 科学', '讨论 项目 的 进展', '比较 商品 和 服务', '学习 中文 分词', '调查 市场 需求', '分析 网页 结构'],
];

/** A sentence put together from phrases, some of which overlap, with its answer. */
export function randomInput(random: Random): SegmentInput {
  const answer = PHRASES.map((choices) => pickOne(choices, random)).join(' ');
  return inputOf(textOfAnswer(answer), answer);
}

/** A changed text. An answer that the student gave stays, but one that came with an example goes with its text. */
export function withText(input: SegmentInput, text: string): SegmentInput {
  const { answerIsOwn, answer } = input;
  return { ...input, text, answer: answerIsOwn ? answer : '' };
}
