import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { CACHED_SPARK } from '../../electron/engine/mapreduce/spark.ts';
import { hasProgram } from '../../electron/launcher/system.ts';

const LOOPBACK = '127.0.0.1';
const BIN = join(CACHED_SPARK, 'bin');
const JAVA_VERSION = 17;
const WORKERS = 2;

function hasJava() {
  const version = /version "(\d+)/.exec(spawnSync('java', ['-version'], { encoding: 'utf8' }).stderr ?? '');
  return [JAVA_VERSION, 21].includes(Number(version?.[1]));
}

/** Installs what is missing of Spark and Java from conda-forge, and puts them first on this process's PATH. */
function ensureSpark() {
  process.env.PATH = BIN + delimiter + process.env.PATH;
  const hasSpark = existsSync(join(BIN, 'spark-class'));
  const missing = [...(hasSpark ? [] : ['pyspark=4']), ...(hasJava() ? [] : [`openjdk=${JAVA_VERSION}`])];
  if (missing.length > 0) {
    if (!hasProgram('micromamba'))
      throw new Error(`Install micromamba, which fetches ${missing.join(' and ')} from conda-forge.`);
    const verb = existsSync(join(CACHED_SPARK, 'conda-meta')) ? 'install' : 'create';
    const words = [verb, '-y', '-q', '-p', CACHED_SPARK, '--override-channels', '-c', 'conda-forge', ...missing];
    execFileSync('micromamba', words, { stdio: ['ignore', 2, 2] });
  }
  // Another installation's settings would mix two versions.
  delete process.env.SPARK_HOME;
  delete process.env.JAVA_HOME;
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function whenLogged(daemon: ChildProcess, words: string) {
  return new Promise<void>((resolve, reject) => {
    let log = '';
    daemon.stderr!.on('data', (chunk) => (log += chunk).includes(words) && resolve());
    daemon.on('error', reject).on('exit', () => reject(new Error(`Spark ended before it was ready:\n${log}`)));
  });
}

/** A standalone master and two workers, which listen on loopback only. */
export async function startCluster() {
  ensureSpark();
  const folder = mkdtempSync(join(tmpdir(), 'spiderlab-cluster-'));
  const port = await freePort();
  const master = `spark://${LOOPBACK}:${port}`;
  const workFolders = Array.from({ length: WORKERS }, (_, worker) => join(folder, `worker-${worker}`));
  const env = {
    ...process.env,
    SPARK_LOCAL_IP: LOOPBACK,
    SPARK_LOCAL_DIRS: folder,
    SPARK_DAEMON_MEMORY: '512m',
    SPARK_DAEMON_JAVA_OPTS: '-Dspark.master.rest.enabled=false',
  };
  const daemons: ChildProcess[] = [];
  const start = (name: string, words: string[], ready: string) => {
    const all = [`org.apache.spark.deploy.${name}`, '--host', LOOPBACK, '--webui-port', '0', ...words];
    daemons.push(spawn(join(BIN, 'spark-class'), all, { env, stdio: ['ignore', 'ignore', 'pipe'] }));
    return whenLogged(daemons.at(-1)!, ready);
  };
  const stop = async () => {
    await Promise.all(daemons.map((daemon) => daemon.kill() && once(daemon, 'exit')));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await start('master.Master', ['--port', String(port)], 'ALIVE');
    await Promise.all(
      workFolders.map((work) =>
        start(
          'worker.Worker',
          ['--cores', '1', '--memory', '1g', '--work-dir', work, master],
          'Successfully registered',
        ),
      ),
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { master, workFolders, stop };
}
