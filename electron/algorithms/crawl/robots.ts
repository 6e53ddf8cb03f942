import type { RobotsVerdict } from '../../../shared/labs/crawl/fetching.ts';

/** RFC 9309 asks a crawler to read at least 500 KiB, and lets it ignore the rest. */
const MAX_CHARACTERS = 512 * 1024;

interface Rule {
  allow: boolean;
  /** The pattern's length, by which the most specific rule wins. */
  length: number;
  /** The text between its `*`s. */
  pieces: string[];
  mustEnd: boolean;
  line: number;
  text: string;
}

/** What a robots.txt says to one crawler. */
export interface Robots {
  /** The strongest first. */
  rules: Rule[];
  /** Crawl-delay, or 0. */
  delaySeconds: number;
}

/** Patterns and paths are compared with the same characters escaped, in upper case. */
function escapeAlike(path: string): string {
  return path.replace(/%[\da-f]{2}|[^!-~]+|["'<>`{}^]/gi, (part) => {
    if (part[0] === '%') return part.toUpperCase();
    return part === "'" ? '%27' : encodeURIComponent(part.toWellFormed());
  });
}

function readRule(allow: boolean, value: string, line: number, text: string): Rule {
  const pattern = escapeAlike(value);
  const mustEnd = pattern.endsWith('$');
  const pieces = (mustEnd ? pattern.slice(0, -1) : pattern).split('*');
  return { allow, length: pattern.length, pieces, mustEnd, line, text };
}

/** `FooBot/2.1` is called `foobot`. */
function productToken(agent: string): string {
  return agent
    .trim()
    .split(/[\s/;(]/, 1)[0]
    .toLowerCase();
}

/** Reads the groups that name `agent`, or failing those the groups for `*` (RFC 9309). */
export function parseRobots(text: string, agent: string): Robots {
  const name = productToken(agent);
  const own: Robots = { rules: [], delaySeconds: 0 };
  const general: Robots = { rules: [], delaySeconds: 0 };
  const addressed = new Set<Robots>();
  let isNamed = false;
  let hasRules = false;
  /** Crawl-delay is outside the standard and ends no group, but it belongs only to the agents just above it. */
  const delayed = new Set<Robots>();
  let followsAgent = false;

  // A byte order mark may arrive whole or broken.
  const lines = text
    .slice(0, MAX_CHARACTERS)
    .replace(/^\P{ASCII}+/u, '')
    .split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const [content] = line.split('#', 1);
    const record = /^[ \t\u3000]*([a-z-]+)[ \t]*[:：](.*)/is.exec(content);
    if (!record) continue;
    const field = record[1].toLowerCase();
    const value = record[2].trim();
    if (field === 'user-agent') {
      if (hasRules) addressed.clear();
      if (!followsAgent) delayed.clear();
      hasRules = false;
      const token = productToken(value);
      isNamed ||= token === name;
      const group = token === name ? own : token === '*' ? general : undefined;
      if (group) for (const groups of [addressed, delayed]) groups.add(group);
    } else if (field === 'allow' || field === 'disallow') {
      hasRules = true;
      if (value === '') continue;
      for (const group of addressed) group.rules.push(readRule(field === 'allow', value, index + 1, content.trim()));
    } else if (field === 'crawl-delay') {
      for (const group of delayed) group.delaySeconds = Math.max(group.delaySeconds, Number.parseFloat(value) || 0);
    }
    followsAgent = field === 'user-agent';
  }

  const robots = isNamed ? own : general;
  robots.rules.sort((a, b) => b.length - a.length || Number(b.allow) - Number(a.allow));
  return robots;
}

/** Each piece takes its earliest place, which never needs undoing, so no pattern can make matching slow. */
function matches({ pieces, mustEnd }: Rule, path: string): boolean {
  if (!path.startsWith(pieces[0])) return false;
  let end = pieces[0].length;
  for (let index = 1; index < pieces.length; index++) {
    const piece = pieces[index];
    if (mustEnd && index === pieces.length - 1) return path.length - piece.length >= end && path.endsWith(piece);
    const start = path.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return !mustEnd || end === path.length;
}

/** The longest matching rule decides, and Allow wins a tie. */
export function checkRobots(robots: Robots, url: URL): RobotsVerdict {
  if (robots.rules.length === 0) return { allowed: true };
  // `search` is empty for a URL that ends in a bare `?`, which rules can match.
  const path = escapeAlike(url.pathname + (url.search || (url.href.endsWith('?') ? '?' : '')));
  const rule = path === '/robots.txt' ? undefined : robots.rules.find((candidate) => matches(candidate, path));
  return rule ? { allowed: rule.allow, rule: { line: rule.line, text: rule.text } } : { allowed: true };
}
