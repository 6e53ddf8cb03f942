import { sumIn } from '../page/page.ts';
import { HEADING_TAGS } from '../page/tags.ts';
import { flag, ratio, type Clues } from './clue.ts';
import type { Outline } from './outline.ts';
import { NAMED_ROLES, TAGGED_ROLES, type Role } from './roles.ts';

/**
 * 0 outside the role. Inside it, from 1 up to 2 as the element holds less of the page: a wrapper of everything that
 * happens to be called `has-sidebar` says little.
 */
function roleClues({ page, size, nearest }: Outline, roles: Role[]): Clues {
  const total = size(0, page.lines.length);
  const clues: Clues = {};
  for (const role of roles) {
    const find = nearest(role);
    clues[role] = (line) => {
      const element = find(line);
      return element ? 2 - ratio(sumIn(size, element), total) : 0;
    };
  }
  return clues;
}

export function tagClues(outline: Outline): Clues {
  const { lines } = outline.page;
  return {
    isParagraph: ({ block }) => flag(block.tag === 'p'),
    headingLevel: ({ block }) => (HEADING_TAGS.has(block.tag) ? Number(block.tag[1]) : 0),
    linesInBlock: ({ block }) => block.endLine - block.firstLine,
    tagsBefore: (line) => line.tagsBefore,
    tagsAfter: (line) => lines[line.index + 1]?.tagsBefore ?? 0,
    imagesBefore: (line) => line.imagesBefore,
    ...roleClues(outline, TAGGED_ROLES),
  };
}

const BODY_ROLES: Role[] = ['body', 'content', 'post', 'articleTag'];
const OTHER_ROLES: Role[] = [
  'frame',
  'frameTag',
  'promotion',
  'action',
  'byline',
  'caption',
  'signature',
  'overlay',
  'figureTag',
];

export function nameClues(outline: Outline): Clues {
  const depthOf = (roles: Role[]): Clues[string] => {
    const finders = roles.map(outline.nearest);
    return (line) => finders.reduce((deepest, find) => Math.max(deepest, find(line)?.depth ?? 0), 0);
  };
  const [bodyDepth, otherDepth] = [depthOf(BODY_ROLES), depthOf(OTHER_ROLES)];
  const { post, comment, ...others } = roleClues(outline, NAMED_ROLES);
  return {
    ...others,
    threadPost: (line) => (outline.isThread ? Math.max(post(line), comment(line)) : 0),
    articleComment: (line) => (outline.isThread ? 0 : comment(line)),
    nearerRole: (line) => Math.sign(bodyDepth(line) - otherDepth(line)),
    isNamed: ({ block }) => flag(block.names !== ''),
  };
}
