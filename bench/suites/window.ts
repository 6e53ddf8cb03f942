import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Student } from '../../e2e/student.ts';
import { page, serveSite } from '../../electron/engine/crawl/testing.ts';
import { hasDisplay, onScreen } from '../../electron/launcher/system.ts';
import type { Suite } from '../suite.ts';
import { timeJobs } from '../window/jobs.ts';
import { timeStartUp } from '../window/start-up.ts';
import { timeStepping } from '../window/stepping.ts';

const suite: Suite = async ({ data }) => {
  if (!hasDisplay()) {
    const [program, ...words] = onScreen([process.execPath, import.meta.filename, data]);
    return void spawnSync(program, words, { stdio: 'inherit' });
  }
  await timeStartUp();
  const sentences = readFileSync(join(data, 'segmentation/pud.txt'), 'utf8').replaceAll(' ', '').trim().split('\n');
  await using site = await serveSite((path) => {
    const number = Number(path.slice(1)) || 0;
    const children = [1, 2, 3].map((child) => `/${3 * number + child}`);
    return page(`第 ${number} 页 ${sentences[number % sentences.length]}`, ...children);
  });
  const student = new Student();
  await student.launch();
  try {
    await timeJobs(student, sentences, site.origin);
    await timeStepping(student, site.origin);
  } finally {
    await student.quit();
    rmSync(student.folder, { recursive: true, force: true });
  }
};
export default suite;

// Started again above, on a virtual screen.
if (import.meta.main) await suite({ data: process.argv[2] });
