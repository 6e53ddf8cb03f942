import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { toFailure } from '../../shared/errors.ts';
import { userLanguage } from './io.ts';

/** `commands/<name>.ts` is the command `<name>`. */
const modules = import.meta.glob<{ configure: (command: Command) => void }>(['./commands/*.ts', '!**/*.test.ts']);

const BAD_INPUT = 2;

async function buildProgram(wanted: string | undefined): Promise<Command> {
  const program = new Command('spiderlab')
    .description('SpiderLab without a window. With no command, opens the app.')
    .version(manifest.version)
    .exitOverride();
  // Loading only the command that was asked for keeps start-up short.
  const file = `./commands/${wanted}.ts`;
  for (const path of file in modules ? [file] : Object.keys(modules)) {
    const { configure } = await modules[path]();
    configure(program.command(path.slice('./commands/'.length, -'.ts'.length)));
  }
  return program;
}

// `spiderlab … | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  const words = process.argv.slice(2);
  await (await buildProgram(words[0])).parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const failure = toFailure(error);
    console.error(failure.text[userLanguage()]);
    process.exitCode = failure.kind === 'input' ? BAD_INPUT : 1;
  }
}
