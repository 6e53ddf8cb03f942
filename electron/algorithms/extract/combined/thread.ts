import type { Line, Page } from '../page/page.ts';
import { flag, ratio } from './clue.ts';

const THREAD_TYPES = ['DiscussionForumPosting', 'QAPage', 'Question', 'SocialMediaPosting'];
const SITE_WORDS = /forum|communit|discu[sz]|bbs|论坛|論壇|社区|问答|贴吧|小组|讨论|短评/i;
const ADDRESS_WORDS = /forum|thread|question|discuss|bbs|viewtopic|\/(?:t|topic|comments)\//i;
const MEMBER_ADDRESS = /[/?&-](?:u|uid|users?|members?|memberlist|profile|people|space)[/=.-]/i;
const PART_NAMES = /forum|thread|topic|question|answer|discuss|bbs|floor|postbody/i;
const POST_NAMES = /post|message/i;
const REPLY_NAMES = /comment|repl[yi]/i;
const POST_WORDS =
  /^(?:(?:posts|joined|messages):|(?:#?\d{1,4} ?[楼樓#]|楼主|樓主|沙发|板凳|只看该作者)(?![\p{L}\d]))|发表于/iu;
const POST_WORDS_LENGTH = 40;

const COMMON = 0.08;
const VERY_COMMON = 0.22;

/** From this score up, a page is read as a thread. */
export const THREAD_SCORE = 2;

/** A line that numbers or dates a post, or tells of its author. */
export function isPostMark({ text, length }: Line): boolean {
  return length < POST_WORDS_LENGTH && POST_WORDS.test(text);
}

/** Adds up the signs that a page is a thread, whose replies belong to the body, and not an article with comments. */
export function threadScore({ title, meta, types, links, elements, lines }: Page, headline: Line | undefined): number {
  // An article about a forum has the word in its headline; a forum has it in the rest of the title.
  const siteName = `${title.replace(headline?.text ?? '', '')} ${meta.get('og:site_name')} ${meta.get('generator')}`;
  const threadLinks = ratio(links.filter((link) => ADDRESS_WORDS.test(link)).length, links.length);
  const memberLinks = ratio(links.filter((link) => MEMBER_ADDRESS.test(link)).length, lines.length);
  const named = (pattern: RegExp): number =>
    ratio(elements.filter(({ names }) => names && pattern.test(names)).length, lines.length);
  const postMarks = lines.filter(isPostMark).length;
  return (
    3 * flag(THREAD_TYPES.some((type) => types.has(type))) +
    2 * flag(SITE_WORDS.test(siteName)) +
    flag(ADDRESS_WORDS.test(meta.get('canonical') ?? meta.get('og:url') ?? '')) +
    flag(threadLinks >= COMMON) +
    flag(threadLinks >= VERY_COMMON) +
    flag(memberLinks >= COMMON) +
    flag(named(PART_NAMES) >= COMMON) +
    flag(named(POST_NAMES) >= VERY_COMMON) +
    flag(named(REPLY_NAMES) >= VERY_COMMON) +
    2 * flag(postMarks > 1) -
    3 * flag(types.has('NewsArticle')) -
    flag(meta.has('article:published_time')) -
    flag(meta.get('og:type') === 'article')
  );
}
