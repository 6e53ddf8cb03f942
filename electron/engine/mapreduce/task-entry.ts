// A MapReduce worker: a thread of this program, or a process that Spark pipes a partition through.
import { text } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { perform, type Task } from '../../algorithms/mapreduce/tasks.ts';
import { jobNamed, type JobName } from './named-jobs.ts';
import { mapLines, reduceLines } from './spark-lines.ts';

if (parentPort) {
  const job = jobNamed(workerData as JobName);
  parentPort.on('message', (task: Task) => parentPort!.postMessage(perform(job, task)));
} else {
  const [role, name] = process.argv.slice(2);
  const lines = (await text(process.stdin)).split('\n').filter((line) => line !== '');
  const work = role === 'mapper' ? mapLines : reduceLines;
  process.stdout.write(
    work(jobNamed(JSON.parse(name) as JobName), lines)
      .map((line) => `${line}\n`)
      .join(''),
  );
}
