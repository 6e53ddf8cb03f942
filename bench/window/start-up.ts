import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appPath } from '../../electron/engine/paths.ts';
import { findElectron } from '../../electron/launcher/find-electron.ts';
import { isRoot } from '../../electron/launcher/system.ts';
import { median, printTable } from '../suite.ts';

const ROUNDS = 5;
const IDLE_MS = 3000;
const APPS = { SpiderLab: appPath(), 'empty window': appPath('bench/window/empty-app') };

/** Proportional set size, which counts a page that several processes share only once. Linux only. */
function megabytesOfGroup(group: number): number {
  let kilobytes = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      if (Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2]) !== group) continue;
      kilobytes += Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
    } catch {
      // It ended while the list was read.
    }
  }
  return kilobytes / 1024;
}

/** Nothing attaches until the app is idle. The page's own clock then tells when it first painted its content. */
async function launch(app: string, data: string): Promise<{ milliseconds: number; megabytes: number }> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const words = [app, `--user-data-dir=${data}`, '--remote-debugging-port=0', ...(isRoot ? ['--no-sandbox'] : [])];
  const started = Date.now();
  const child = spawn(findElectron(), words, { env, stdio: 'ignore', detached: true });
  try {
    await sleep(IDLE_MS);
    const megabytes = megabytesOfGroup(child.pid!);
    const [port] = readFileSync(join(data, 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const [page] = browser.contexts()[0].pages();
    const painted = await page.evaluate(
      () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
    );
    return { milliseconds: painted - started, megabytes };
  } finally {
    await Promise.all([once(child, 'exit'), process.kill(-child.pid!, 'SIGKILL')]);
  }
}

export async function timeStartUp(): Promise<void> {
  const apps = Object.values(APPS).map((path) => ({
    path,
    data: mkdtempSync(join(tmpdir(), 'start-up-')),
    runs: [] as Awaited<ReturnType<typeof launch>>[],
  }));
  for (let round = 0; round <= ROUNDS; round++)
    for (const { path, data, runs } of apps) runs.push(await launch(path, data));
  const row = (name: string, measure: 'milliseconds' | 'megabytes'): string[] => {
    // The first launch of each makes its folders.
    const [ours, empty] = apps.map(({ runs }) => median(runs.slice(1).map((run) => run[measure])));
    return [name, ours.toFixed(0), empty.toFixed(0), `${(ours / empty).toFixed(2)}×`];
  };
  printTable(
    ['', ...Object.keys(APPS), 'ratio'],
    [row('launch to first screen, ms', 'milliseconds'), row('idle memory, MB', 'megabytes')],
  );
  for (const { data } of apps) rmSync(data, { recursive: true, force: true });
}
