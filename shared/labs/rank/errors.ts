import type { Localised } from '../../words.ts';

const SHOWN_CHARACTERS = 60;

function atLine(line: number, text: string, problem: Localised): Localised {
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return { zh: `第 ${line} 行“${shown}”${problem.zh}`, en: `Line ${line}, “${shown}”, ${problem.en}` };
}

export const EMPTY_GRAPH: Localised = {
  zh: '图里还没有页面。每行写一条链接，例如“A B”或“A -> B”。',
  en: 'The graph has no pages. Write one link a line, such as “A B” or “A -> B”.',
};

export const NO_LINKS: Localised = {
  zh: '图里没有链接，而枢纽值和权威值都来自链接。请先添加一条。',
  en: 'The graph has no links, and hubs and authorities come from links. Add one first.',
};

export const ALL_DEAD_ENDS: Localised = {
  zh: '这张图没有回路，反复删除死胡同会删光所有页面。请改用“分给所有页面”。',
  en: 'This graph has no cycle, so removing dead ends again and again leaves no page. Share their rank instead.',
};

export function missingName(line: number, text: string): Localised {
  return atLine(line, text, {
    zh: '缺少起点或终点。链接写成“A B”；没有链接的页面写成“A:”。',
    en: 'lacks its start or its end. Write a link as “A B”, and a page with no links as “A:”.',
  });
}

export function tooManyFields(line: number, text: string): Localised {
  return atLine(line, text, {
    zh: '不止两个名字。一个页面链向多个页面写成“A: B, C”；名字里有空格请加引号；第三列只能是权重。',
    en: 'has more than two names. Write several links as “A: B, C”, and quote a name with spaces. A third column can only be a weight.',
  });
}

export function badWeight(line: number, text: string): Localised {
  return atLine(line, text, {
    zh: '的权重应是正数，且不带千位分隔符（写成 1200 或 1.2）。',
    en: 'needs a positive weight with no thousands separator, such as 1200 or 1.2.',
  });
}

export function notConverged(rounds: number): Localised {
  return {
    zh: `迭代 ${rounds} 轮仍未收敛。请调低阻尼系数，或放宽容差。`,
    en: `The scores did not settle in ${rounds} rounds. Lower the damping, or loosen the tolerance.`,
  };
}

export function graphTooLarge(pages: number, links: number): Localised {
  return {
    zh: `图太大了，窗口里最多 ${pages} 个页面、${links} 条链接。更大的图请用命令行 spiderlab rank。`,
    en: `The graph is too large: the window takes ${pages} pages and ${links} links. Use spiderlab rank for more.`,
  };
}

export function skippedHeading(line: string): Localised {
  return { zh: `“${line}”被当作标题，没有算作链接。`, en: `Took “${line}” for a heading, not a link.` };
}

export function repeatedLinks(count: number): Localised {
  return { zh: `有 ${count} 条重复的链接，同一条只算一次。`, en: `Repeated links count once: left out ${count}.` };
}

export const NO_MATCHING_CLICKS: Localised = {
  zh: '日志里的点击没有一条对应图中的链接。每行写“来源页 目标页 次数”，名字要和图中的页面名、标题或网址一致；也可以用带 Referer 的访问日志。',
  en: 'No click in the log is on a link of this graph. Write “from to count” lines with the pages’ names, titles or URLs, or use an access log with referrers.',
};

export const NO_LINKED_BLOCKS: Localised = {
  zh: '这些页面之间没有看得见的链接。请换一个起点页，或者多抓取几页。',
  en: 'These pages have no visible links to each other. Start from another page, or crawl more.',
};
