import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { Student } from '../../e2e/student.ts';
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
  const student = new Student();
  await student.launch();
  try {
    await timeStepping(student);
    await timeJobs(student, data);
  } finally {
    await student.quit();
    rmSync(student.folder, { recursive: true, force: true });
  }
};
export default suite;

// Started again above, on a virtual screen.
if (import.meta.main) await suite({ data: process.argv[2] });
