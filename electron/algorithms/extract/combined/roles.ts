import type { PageElement } from '../page/page.ts';

/** The parts of a page, with the words that authors commonly put in a class or an id for each. */
const ROLE_WORDS = {
  body:
    '(?:article|entry|story|post|news|blog|main|rich|text|page)[-_]*(?:body|content|text|txt|detail)|' +
    'body[-_]*(?:text|content|copy)|markdown|prose|richtext|editor',
  content: 'content|article|story|entry|main|body|detail|text|txt',
  post: 'post|message|answer|question|topic|thread|forum|discussion|bbs',
  comment: 'comment|repl(?:y|ies)|disqus|respon[ds]e?(?!iv)|review|pinglun',
  frame: 'nav|menu|foot|side(?:bar)?(?![a-z])|aside|rail|breadcrumb|crumb|copyright|masthead|pagination|pager|search',
  promotion:
    'relat|recomm|popular|trending|more|promo|sponsor|advert|(?<![a-z])ads?(?![a-z])|teaser|widget|outbrain|hot(?!o)|' +
    'rank|latest|similar|card|next|prev(?!iew)|newsletter|subscri|signup|(?<![a-z])cta|donat|tuijian',
  action: 'share|sharing|social|tool|action|button|btn|vote|like|react|follow|print|control|login|tags?(?![a-z])',
  byline: 'author|byline|meta|date|time|source|user|profile|avatar|info|bio(?![a-z])|stat(?!ic)|badge',
  caption: 'caption|credit|photo|figure|image|img|gallery|slide|video|media|player',
  signature: 'signature|(?<![a-z])sig(?:n|line)?(?![a-z])|disclaimer|disclosure|notice|statement',
  overlay:
    'cookie|consent|privacy|alert|banner|modal|popup|dialog|overlay|tooltip|dropdown|hidden|hide|sr-only|screen-?reader|gdpr',
  heading: 'title|head|subject',
  lead: 'summary|excerpt|intro|desc|standfirst|abstract|(?<![a-z])(?:lead|dek)(?![a-z])',
  quote: 'quote|embed|tweet',
};

/** The same parts where a tag says it. */
const ROLE_TAGS = {
  frameTag: 'nav aside footer menu',
  headerTag: 'header',
  articleTag: 'article',
  mainTag: 'main',
  figureTag: 'figure figcaption',
  controlTag: 'button label dialog legend summary',
  formTag: 'form fieldset',
  listTag: 'li dd dt',
  tableTag: 'table',
  quoteTag: 'blockquote',
  codeTag: 'pre code',
  slantTag: 'em i small cite time',
  boldTag: 'b strong',
};

export type Role = keyof typeof ROLE_WORDS | keyof typeof ROLE_TAGS | 'hidden';
export const NAMED_ROLES = Object.keys(ROLE_WORDS) as Role[];
export const TAGGED_ROLES = [...Object.keys(ROLE_TAGS), 'hidden'] as Role[];
export const ROLES = [...NAMED_ROLES, ...TAGGED_ROLES];

export function roleBit(role: Role): number {
  return 1 << ROLES.indexOf(role);
}

const HIDDEN_BIT = roleBit('hidden');
const BITS_BY_TAG = new Map(
  Object.entries(ROLE_TAGS).flatMap(([role, tags]) => tags.split(' ').map((tag) => [tag, roleBit(role as Role)])),
);

/** One group for each role, so that a single pass over the names finds them all. */
const ROLE_PATTERN = new RegExp(
  Object.values(ROLE_WORDS)
    .map((words) => `(${words})`)
    .join('|'),
  'g',
);

/** Past this, a class list is styling or a list of the article's topics. */
const MAX_NAMES_LENGTH = 120;

function bitsOfName(name: string): number {
  let bits = 0;
  ROLE_PATTERN.lastIndex = 0;
  for (let match = ROLE_PATTERN.exec(name); match; match = ROLE_PATTERN.exec(name))
    bits |= 1 << (match.indexOf(match[0], 1) - 1);
  return bits;
}

function remembering(bitsOf: (names: string) => number): (names: string) => number {
  const known = new Map([['', 0]]);
  return (names) => {
    let bits = known.get(names);
    if (bits === undefined) known.set(names, (bits = bitsOf(names)));
    return bits;
  };
}

/** Makes a reader of an element's roles, as bits, that remembers the names of one page. */
export function roleReader(): (element: PageElement) => number {
  const ofName = remembering(bitsOfName);
  const ofNames = remembering((names) =>
    names
      .slice(0, MAX_NAMES_LENGTH)
      .toLowerCase()
      .split(' ')
      .reduce((bits, name) => bits | ofName(name), 0),
  );
  return ({ names, tag, isHidden }) => ofNames(names) | (BITS_BY_TAG.get(tag) ?? 0) | (isHidden ? HIDDEN_BIT : 0);
}
