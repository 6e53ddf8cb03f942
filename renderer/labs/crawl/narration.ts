import { FETCH_PROBLEMS } from '../../../shared/labs/crawl/fetching.ts';
import { defineWords, type Language } from '../../../shared/words.ts';

function failures(language: Language, sentence: (why: string) => string): Record<string, string> {
  const entries = Object.entries(FETCH_PROBLEMS).map(([problem, why]) => [
    `failed:${problem}`,
    sentence(problem === 'status' ? `${why[language]} {status}` : why[language]),
  ]);
  return Object.fromEntries(entries);
}

/** What the crawl loop says under any strategy. A strategy adds `take`, and `reorder` if it makes such steps. */
export const crawlNarration = defineWords({
  zh: {
    start: '从种子网址 {url} 出发。它的深度是 0，也是眼下唯一等待抓取的网址。',
    fetched: '下载到第 {count} 个网页《{title}》{hasKeyword, select, yes {，其中没有“{keyword}”} other {}}。',
    hit: '下载到第 {count} 个网页《{title}》，其中含有“{keyword}”，记下它的网址和标题。',
    empty: '下载到《{title}》，却几乎是个空页：它要运行脚本才有内容，而蜘蛛不运行脚本。',
    links:
      '这一页有 {links} 个链接：{added, plural, =0 {没有新网址} other {# 个是新网址，加入待抓取}}' +
      '{deferred, plural, =0 {} other {（# 个像是陷阱，排到最后）}}{known, plural, =0 {} other {；# 个已经见过}}' +
      '{deep, plural, =0 {} other {；# 个超过深度上限}}{trapped, plural, =0 {} other {；# 个通向陷阱，丢弃}}' +
      '{refused, plural, =0 {} other {；# 个被策略放弃}}{other, plural, =0 {} other {；# 个是站外链接、文件或 nofollow}}。' +
      '现在有 {waiting} 个网址在等待。',
    deadEnd: '这一页没有任何链接，是条死路。还有 {waiting} 个网址在等待。',
    shorter:
      '发现了通往 {url} 的更短路径，深度从 {before} 改为 {depth}。原先嫌太深的 {reopened} 个网址因此可以抓取了。',
    redirect: '{url} 返回 {status}，说网页在 {target}。蜘蛛跟着过去，深度不变。',
    redirectSeen: '{url} 返回 {status}，转向 {target}。那里已经访问过，不再抓取。',
    redirectAway: '{url} 返回 {status}，转向抓取范围之外的 {target}，不跟随。',
    copy: '{url} 与 {target} 内容相同，只是网址里的会话编号不同，不算新网页。',
    deferred: '{url} 的同类网页一页接一页，总不见头，像是陷阱，把它排到最后。',
    trap: '{url} 的同类网页翻来覆去都是一样的内容，至多日期不同，是个走不到头的陷阱，不再抓取。',
    session: '{url} 只是换了个会话编号，这个网页已经抓过，跳过。',
    finished:
      '没有等待的网址了，抓取结束：共 {pages} 个网页{hasKeyword, select, yes {，其中 {hits} 个含有“{keyword}”} other {}}。',
    budget:
      '已抓满 {pages} 页的上限{hasKeyword, select, yes {，其中 {hits} 页含有“{keyword}”} other {}}。还有 {waiting} 个网址没轮到。',
    paused: '实验本里保存的网页到此为止：已有 {pages} 页，还有 {waiting} 个网址在等待。',
    ...failures('zh', (why) => `没有抓到 {url}：${why}。跳过它，继续下一个。`),
  },
  en: {
    start: 'Start from the seed, {url}. It has depth 0, and is the only URL waiting.',
    fetched: 'Page {count} is “{title}”.{hasKeyword, select, yes { It does not hold “{keyword}”.} other {}}',
    hit: 'Page {count} is “{title}”. It holds “{keyword}”, so its URL and title are noted.',
    empty: '“{title}” arrives nearly empty. It needs its scripts to run, and the crawler runs none.',
    links:
      'The page has {links, plural, one {# link} other {# links}}: {added} new' +
      '{deferred, plural, =0 {} other { (# suspect, so put last)}}{known, plural, =0 {} other {, # already seen}}' +
      '{deep, plural, =0 {} other {, # too deep}}{trapped, plural, =0 {} other {, # into a trap}}' +
      '{refused, plural, =0 {} other {, # dropped by the strategy}}{other, plural, =0 {} other {, # off-site, nofollow or not to a page}}. ' +
      'Now {waiting, plural, one {# URL is} other {# URLs are}} waiting.',
    deadEnd: 'The page has no links: a dead end. {waiting, plural, one {# URL is} other {# URLs are}} still waiting.',
    shorter:
      'A shorter way to {url} lowers its depth from {before} to {depth}. That brings {reopened} more within the limit.',
    redirect: '{url} answers {status}: the page is at {target}. The crawler follows, at the same depth.',
    redirectSeen: '{url} answers {status} and leads to {target}, which has been visited already.',
    redirectAway: '{url} answers {status} and leads to {target}, which is out of scope.',
    copy: '{url} is the same as {target} but for a session id, so it is no new page.',
    deferred: 'Pages like {url} keep coming, with no end in sight. It may be a trap, so it goes last.',
    trap: 'Pages like {url} differ at most in their dates. This trap has no end, so it is not fetched.',
    session: '{url} is a page already fetched, with a new session id. It is skipped.',
    finished:
      'Nothing is waiting, so the crawl ends with {pages} pages.{hasKeyword, select, yes { {hits} of them hold “{keyword}”.} other {}}',
    budget:
      'The limit of {pages} pages is reached, with {waiting} URLs still waiting.{hasKeyword, select, yes { {hits} of the pages hold “{keyword}”.} other {}}',
    paused: 'The pages stored in the notebook end here: {pages} so far, with {waiting} URLs waiting.',
    ...failures('en', (why) => `{url} gave no page: ${why}. The crawl goes on without it.`),
  },
});

export const crawlLegend = defineWords({
  zh: {
    current: '正在处理',
    waiting: '等待抓取',
    done: '已抓取（角标是次序，绿线是来路）',
    marked: '含关键词',
    rejected: '失败或禁止',
    idle: '太深或重定向',
  },
  en: {
    current: 'Current',
    waiting: 'Waiting',
    done: 'Fetched, in order; first link to a URL',
    marked: 'Has keyword',
    rejected: 'Failed or forbidden',
    idle: 'Too deep or redirect',
  },
});
