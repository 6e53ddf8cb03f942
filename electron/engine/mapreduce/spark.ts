import spawn from 'cross-spawn';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { InputError } from '../../../shared/errors.ts';
import { mapReduceProblems } from '../../../shared/labs/mapreduce/problems.ts';
import { byKey, type Pair } from '../../algorithms/mapreduce/job.ts';
import type { Plan } from '../../algorithms/mapreduce/master.ts';
import { linesOf } from '../../algorithms/mapreduce/splits.ts';
import type { MapTask } from '../../algorithms/mapreduce/tasks.ts';
import { appPath } from '../paths.ts';
import type { JobName } from './named-jobs.ts';
import { TASK_SCRIPT } from './threads.ts';

/** Where `npm run test:spark` installs Spark. It is looked in last. */
export const CACHED_SPARK = join(homedir(), '.cache', 'spiderlab', 'spark');

const SUBMIT = process.platform === 'win32' ? 'spark-submit.cmd' : 'spark-submit';
const MASTER = /^(local(\[(\d+|\*)(,\d+)?\])?|yarn|spark:\/\/[\w.[\]:-]+:\d+(,[\w.[\]:-]+:\d+)*)$/;
const MASTER_ON_THIS_MACHINE = /^(local|spark:\/\/(127\.0\.0\.1|localhost):)/;
const SHOWN_LOG_LINES = 12;

function findSubmit(): string {
  const { SPARK_HOME, PATH = '' } = process.env;
  const folders = [SPARK_HOME && join(SPARK_HOME, 'bin'), ...PATH.split(delimiter), join(CACHED_SPARK, 'bin')];
  const submit = folders.flatMap((folder) => (folder ? [resolve(folder, SUBMIT)] : [])).find(existsSync);
  if (!submit) throw new InputError(mapReduceProblems.noSpark());
  return submit;
}

function environmentFor(submit: string, master: string): NodeJS.ProcessEnv {
  // Spark from conda or pip belongs to the Python beside it.
  const python = join(dirname(submit), 'python3');
  return {
    ...(existsSync(python) && { PYSPARK_PYTHON: python, PYSPARK_DRIVER_PYTHON: process.env.PYSPARK_PYTHON ?? python }),
    ...(MASTER_ON_THIS_MACHINE.test(master) && { SPARK_LOCAL_IP: '127.0.0.1' }),
    ...process.env,
  };
}

async function submitIn(folder: string, master: string): Promise<void> {
  const submit = findSubmit();
  const driver = join(folder, 'driver.py');
  await writeFile(driver, await readFile(appPath('content/spark/driver.py')));
  const child = spawn(submit, ['--master', master, '--conf', 'spark.ui.enabled=false', driver, folder], {
    // Java cannot start in a folder whose name its locale cannot spell, as a student's Chinese one may be.
    cwd: folder,
    env: environmentFor(submit, master),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [errors, printed] = await Promise.all([text(child.stderr!), text(child.stdout!), once(child, 'close')]);
  if (child.exitCode === 0) return;
  const log = linesOf(`${errors}\n${printed}`).filter((line) => !/^\s+at | INFO /.test(line));
  throw new Error(`spark-submit failed on ${master}:\n${log.slice(-SHOWN_LOG_LINES).join('\n')}`);
}

/** Runs a job on a Spark cluster, whose machines must have this program at the same path. */
export async function runOnSpark(
  master: string,
  name: JobName,
  { splits, reducers, combines = true }: Plan,
): Promise<Pair[]> {
  if (!MASTER.test(master)) throw new InputError(mapReduceProblems.badMaster(master));
  const folder = await mkdtemp(join(tmpdir(), 'spiderlab-spark-'));
  try {
    const tasks = splits.map((records, worker): MapTask => ({ role: 'mapper', worker, records, reducers, combines }));
    const commandOf = (role: string): string[] => [process.execPath, TASK_SCRIPT, role, JSON.stringify(name)];
    const job = { name: name.name, reducers, mapper: commandOf('mapper'), reducer: commandOf('reducer') };
    await writeFile(join(folder, 'job.json'), JSON.stringify(job));
    await writeFile(
      join(folder, 'tasks.jsonl'),
      tasks.map((task) => `${JSON.stringify(task)}\n`),
    );
    await submitIn(folder, master);
    const output = linesOf(await readFile(join(folder, 'output.jsonl'), 'utf8'));
    return output.map((line) => JSON.parse(line) as Pair).sort(byKey);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
