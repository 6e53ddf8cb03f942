import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Suite } from './suite.ts';

const here = import.meta.dirname;
const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true });
const known = readdirSync(join(here, 'suites')).map((file) => file.replace(/\.ts$/, ''));
const wanted = positionals.length > 0 ? positionals : known;

if (!values.data || wanted.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- --data DIR [${known.join(' ')}]`);
  process.exit(2);
}
if (!existsSync(join(here, 'node_modules'))) {
  spawnSync('npm install', { cwd: here, shell: true, stdio: ['ignore', 2, 2] });
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  const { default: suite } = (await import(`./suites/${name}.ts`)) as { default: Suite };
  console.log(`\n## ${name}\n`);
  await suite({ data: resolve(values.data) });
}
