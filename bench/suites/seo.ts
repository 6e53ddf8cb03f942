import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Finding } from '../../electron/algorithms/seo/finding.ts';
import { isPage, textOf, type Site } from '../../electron/algorithms/seo/site.ts';
import { withFetcher } from '../../electron/engine/crawl/fetcher.ts';
import { windowlessContext } from '../../electron/engine/crawl/windowless.ts';
import { fetchSite } from '../../electron/engine/seo/fetch-site.ts';
import { readSite } from '../../electron/engine/seo/read-site.ts';
import {
  FAULTY_SITES,
  findingsOf,
  GOOD_SITE,
  mended,
  OWN_ORIGIN,
  siteOf,
  visibleText,
  type Files,
} from '../../electron/engine/seo/testing.ts';
import { LABELLED_SETS, listPages } from '../pages.ts';
import { median, printTable, type Suite } from '../suite.ts';

const HELP_SITE = process.env.HELP_SITE ?? '/usr/share/libreoffice/help';

const CHROME_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Lighthouse at its quickest: only its SEO audits, with no throttling, screenshot or waiting for quiet. */
const LIGHTHOUSE = {
  onlyCategories: ['seo'],
  throttlingMethod: 'provided',
  disableFullPageScreenshot: true,
  disableStorageReset: true,
  pauseAfterFcpMs: 0,
  pauseAfterLoadMs: 0,
  networkQuietThresholdMs: 0,
  cpuQuietThresholdMs: 0,
} as const;

async function timed<Value>(work: () => Promise<Value>): Promise<[Value, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

async function serving<Value>(files: Files, work: (url: string) => Promise<Value>): Promise<Value> {
  const server = createServer(({ url, headers }, response) => {
    const path = new URL(url!, OWN_ORIGIN).pathname.slice(1) || 'index.html';
    if (!Object.hasOwn(files, path)) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-type': isPage(path) ? 'text/html' : 'text/plain' });
    response.end(String(files[path]).replaceAll(OWN_ORIGIN, `http://${headers.host}`));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`).finally(() =>
    server.close().closeAllConnections(),
  );
}

/** Nothing where robots.txt closes the page: the crawler obeys it, so such a site is audited from its files. */
async function auditUrl(url: string): Promise<Finding[] | undefined> {
  return withFetcher(windowlessContext(), { snapshot: 'audit' }, async (fetcher) => {
    const { problem } = await fetcher.follow(new URL(url));
    return problem === 'robots' ? undefined : findingsOf(await fetchSite([url], fetcher));
  });
}

async function besideLighthouse(): Promise<void> {
  const chrome = await launch({ chromeFlags: CHROME_FLAGS });
  const rows: string[][] = [];
  const times = { ours: [] as number[], theirs: [] as number[] };
  try {
    for (const [name, check, files] of [['a well-made page', undefined, {}] as const, ...FAULTY_SITES]) {
      await serving({ ...GOOD_SITE, ...files }, async (url) => {
        const [fetched, ours] = await timed(() => auditUrl(url));
        const found = fetched ?? findingsOf(siteOf({ ...GOOD_SITE, ...files }));
        const [report, theirs] = await timed(() => lighthouse(url, { port: chrome.port, ...LIGHTHOUSE }));
        if (report!.lhr.runtimeError) throw new Error(report!.lhr.runtimeError.message);
        const failed = Object.values(report!.lhr.audits).filter(({ score }) => score === 0);
        const checks = [...new Set(found.map((finding) => finding.check))];
        const isRight = check ? checks.includes(check) : checks.length === 0;
        rows.push([
          name,
          failed.map(({ id }) => id).join(', ') || '—',
          checks.join(', ') || '—',
          isRight ? 'yes' : 'NO',
        ]);
        if (!fetched) return;
        times.ours.push(ours);
        times.theirs.push(theirs);
      });
    }
  } finally {
    chrome.kill();
  }
  printTable(['page', 'Lighthouse fails', 'SpiderLab finds', 'as intended'], rows);
  const [ours, theirs] = [median(times.ours), median(times.theirs)];
  printTable(
    ['median ms a page, fetching included', 'Lighthouse', 'ratio'],
    [[ours.toFixed(1), theirs.toFixed(0), `${(theirs / ours).toFixed(0)}×`]],
  );
}

async function realPages(data: string): Promise<void> {
  const pages = listPages(data, [...LABELLED_SETS, 'gbk']);
  const home = (site: Site): string => textOf(site.files.get(site.home)!).text;
  const times: number[] = [];
  const faults = { 'text changed': [] as string[], 'fixable left': [] as string[] };
  for (const { set, id, bytes } of pages) {
    const site = siteOf({ 'index.html': bytes });
    times.push((await timed(async () => findingsOf(site)))[1]);
    const fixed = await mended(site);
    if (visibleText(home(fixed)) !== visibleText(home(site))) faults['text changed'].push(`${set}/${id}`);
    const left = findingsOf(fixed).find(({ mend }) => mend);
    if (left) faults['fixable left'].push(`${set}/${id} (${left.check})`);
  }
  const shown = Object.values(faults).map((ids) => [ids.length, ...ids].join(' '));
  printTable(
    ['real pages', 'median ms to audit', ...Object.keys(faults)],
    [[pages.length, median(times).toFixed(0), ...shown]],
  );
}

async function largeSite(): Promise<void> {
  if (!existsSync(HELP_SITE)) return console.log(`No site at ${HELP_SITE}; set HELP_SITE to LibreOffice's help.\n`);
  const whole = await readSite(HELP_SITE);
  const rows = [4, 2, 1].map((stride) => {
    const kept = [...whole.files].filter(
      ([path], index) => !isPage(path) || path === whole.home || index % stride === 0,
    );
    const site = { ...whole, files: new Map(kept.map(([path, { bytes }]) => [path, { bytes }])) };
    const start = process.cpuUsage();
    findingsOf(site);
    const milliseconds = process.cpuUsage(start).user / 1000;
    const count = kept.filter(([path]) => isPage(path)).length;
    return [count, (milliseconds / 1000).toFixed(1), (milliseconds / count).toFixed(2)];
  });
  printTable(['pages of LibreOffice help', 'CPU seconds', 'ms a page'], rows);
}

export default (async ({ data }) => {
  await besideLighthouse();
  await realPages(data);
  await largeSite();
}) satisfies Suite;
