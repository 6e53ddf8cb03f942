import type { Command } from 'commander';
import { MEGABYTE } from '../../../shared/limits.ts';
import { CRAWLER_NAME } from '../../../shared/labs/crawl/fetching.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { checkRobots, parseRobots } from '../../algorithms/crawl/robots.ts';
import { printLines, readInput } from '../io.ts';

const MAX_FILE_BYTES = 10 * MEGABYTE;

export function configure(command: Command): void {
  command
    .description('Say whether a robots.txt lets a crawler fetch a URL')
    .argument('<file>', 'the robots.txt, or - for standard input')
    .argument('<url>', 'a URL, or a path such as /admin/')
    .option('--agent <name>', 'the name of the crawler', CRAWLER_NAME)
    .option('--json', 'print {allowed, rule}, with the line and text of the rule that applied')
    .action(async (file: string, typed: string, { agent, json }: { agent: string; json?: boolean }) => {
      // Only the path matters, so any host will do.
      const url = readTypedUrl(typed.startsWith('/') ? `http://localhost${typed}` : typed);
      const { text } = decodeText(await readInput(file, MAX_FILE_BYTES));
      const verdict = checkRobots(parseRobots(text, agent), url);
      await printLines([json ? JSON.stringify(verdict) : verdict.allowed ? 'allowed' : 'disallowed']);
    });
}
