import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { appPath } from '../engine/paths.ts';

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command line as a user would, for tests and benchmarks. */
export async function runCli(words: string[], stdin: string | Uint8Array = '', locale = 'en_US'): Promise<CliResult> {
  const child = spawn(process.execPath, [appPath('dist/node/cli.js'), ...words], {
    env: { ...process.env, LC_ALL: `${locale}.UTF-8` },
  });
  // A command that refuses its input stops reading it.
  child.stdin.on('error', () => undefined).end(stdin);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}
