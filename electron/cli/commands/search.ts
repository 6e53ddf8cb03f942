import type { Command } from 'commander';
import { InputError } from '../../../shared/errors.ts';
import { searchProblems } from '../../../shared/labs/search/problems.ts';
import { integer, readParam } from '../../../shared/params.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { MAX_JSON_LINES_BYTES, readDocuments, readQueries } from '../../algorithms/search/json-lines.ts';
import { readQuery } from '../../algorithms/search/query.ts';
import { collect, DEFAULT_LIMIT, search } from '../../algorithms/search/search.ts';
import { lexicon } from '../../engine/search/lexicon.ts';
import { printLines, readInput } from '../io.ts';

const LIMIT = integer({ label: { zh: '结果条数', en: 'The limit' }, initial: DEFAULT_LIMIT, min: 1, max: 10_000 });

interface Options {
  queries: string;
  limit: string;
  json?: boolean;
}

async function readText(file: string): Promise<string> {
  return decodeText(await readInput(file, MAX_JSON_LINES_BYTES)).text;
}

async function run(file: string, options: Options): Promise<void> {
  const limit = readParam(LIMIT, options.limit, 'limit');
  if (file === '-' && options.queries === '-') throw new InputError(searchProblems.twoInputs());
  const queries = readQueries(await readText(options.queries), options.queries);
  const documents = readDocuments(await readText(file), file);
  const collection = collect(documents, lexicon);
  await printLines(
    queries.values().map((query) => {
      const found = search(collection, readQuery(query, lexicon), { limit });
      const hits = found.hits.map((hit) => documents[hit.document].id);
      if (options.json) return JSON.stringify({ query, hits });
      return [query, ...hits].map((cell) => String(cell).replace(/[\p{Cc}\u2028\u2029]/gu, ' ')).join('\t');
    }),
  );
}

export function configure(command: Command): void {
  command
    .description('Search documents with BM25. Prints each query and the ids of its best documents, parted by tabs.')
    .argument('<documents>', 'JSON lines of {id, text}, with an optional title; - reads standard input')
    .requiredOption(
      '--queries <file>',
      'JSON lines of {query}; a query may use "a phrase", +word, -word, AND, OR and NOT',
    )
    .option('--limit <n>', 'the most ids for one query', String(LIMIT.initial))
    .option('--json', 'print one JSON object a line')
    .action(run);
}
