import {
  VERDICTS,
  type ownSpider,
  type SitePath,
  type SpiderInput,
  type SpiderResult,
  type Verdict,
} from '../../../shared/labs/crawl/own-spider.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';

type Change = NonNullable<typeof ownSpider.sent>['change'];

export interface MarkingScheme {
  site: SitePath[];
  depth: number;
  isAllowed: (path: string) => boolean;
  /** Where a redirect leads, since either address names the page. */
  finalPath: (path: string) => string;
}

const ROBOTS_PATH = '/robots.txt';
/** A URL's path, among whatever else a program prints on the line. */
const PRINTED_URL = /https?:\/\/[\w.-]+(?::\d+)?(\/[\w./%-]*)?/gi;

function markOutput(output: string, { site, depth, finalPath }: MarkingScheme): SpiderResult['marks'] {
  const text = output.normalize('NFKC');
  const printed = new Set([...text.matchAll(PRINTED_URL)].map(([, path = '/']) => finalPath(path)));
  const wanted = site.filter((page) => page.hit && page.depth <= depth);
  const right = wanted.filter(({ path }) => printed.has(path));
  const paths = (pages: SitePath[]): string[] => pages.map(({ path }) => path);
  return {
    right: paths(right),
    missed: paths(wanted.filter((page) => !right.includes(page))),
    extra: [...printed].filter((path) => !right.some((page) => page.path === path)),
    untitled: paths(right.filter(({ title }) => !text.includes(title))),
  };
}

/** Goes through the requests of a student's spider, and checks what it printed against the right answer. */
export function markSpider(
  { requests, output }: SpiderInput,
  scheme: MarkingScheme,
  recorder: Recorder<Change> = NO_RECORDER,
): SpiderResult {
  const { site, depth, isAllowed } = scheme;
  const known = new Map(site.map((page) => [page.path, page]));
  const times = new Map<string, number>();
  const verdicts: Record<Verdict, number> = { fine: 0, repeated: 0, forbidden: 0, deep: 0 };

  recorder.step?.({
    line: 'listen',
    say: requests.length > 0 ? 'start' : 'waiting',
    values: { requests: requests.length },
    change: {},
  });
  for (const [index, path] of requests.entries()) {
    const count = (times.get(path) ?? 0) + 1;
    const pageDepth = known.get(path)?.depth ?? 0;
    times.set(path, count);
    const verdict = !isAllowed(path) ? 'forbidden' : count > 1 ? 'repeated' : pageDepth > depth ? 'deep' : 'fine';
    verdicts[verdict]++;
    recorder.step?.({
      line: verdict,
      say: verdict !== 'fine' ? verdict : path === ROBOTS_PATH ? 'robots' : known.has(path) ? 'fine' : 'elsewhere',
      values: { number: index + 1, path, count, before: count - 1, pageDepth, depth },
      change: { request: { path, verdict } },
      decision: {
        kind: 'choice',
        ask: 'verdict',
        candidates: VERDICTS.map((id) => ({ id, label: id })),
        chosen: verdict,
      },
    });
  }

  const unvisited = site
    .filter((page) => page.title !== '' && page.depth <= depth && !times.has(page.path))
    .map(({ path }) => path);
  const marks = output.trim() === '' ? undefined : markOutput(output, scheme);
  if (requests.length > 0 || marks) {
    const counts = Object.fromEntries(Object.entries(marks ?? {}).map(([name, paths]) => [name, paths.length]));
    const values = { ...verdicts, ...counts, requests: requests.length, unvisited: unvisited.length };
    recorder.step?.({ line: 'mark', say: marks ? 'marked' : 'unmarked', values, change: {} });
  }
  return { requests: requests.length, verdicts, readRobots: times.has(ROBOTS_PATH), unvisited, marks };
}
