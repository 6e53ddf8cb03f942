import { decodeText } from '../../electron/algorithms/common/decode.ts';
import { keepByCombining } from '../../electron/algorithms/extract/combined/combined.ts';
import { extractBody, textOf } from '../../electron/algorithms/extract/extract-body.ts';
import { parsePage } from '../../electron/algorithms/extract/page/parse-page.ts';
import { accuracyOf, overlapOf } from '../../shared/labs/extract-score.ts';
import { METHODS } from '../../shared/labs/extract.ts';
import { fitModel, foldsBySite, labelPage } from '../extraction/fit.ts';
import { BASELINE, QUICK_PEERS, SLOW_PEERS, type Peer } from '../extraction/peers.ts';
import { LABELLED_SETS, listPages, type TestPage } from '../pages.ts';
import { printTable, race, type Suite } from '../suite.ts';

const FOLDS = 5;
const TIMED_ROUNDS = 3;
/** Speed is timed on every so many pages, which keeps the suite short. */
const TIMED_EVERY = 3;

function scoreRow(name: string, pages: TestPage[], texts: string[]): string[] {
  const overlaps = pages.map(({ gold }, index) => overlapOf(gold, texts[index]));
  const f1Of = (set: string): string =>
    accuracyOf(overlaps.filter((_, index) => pages[index].set === set)).f1.toFixed(3);
  return [name, ...LABELLED_SETS.map(f1Of)];
}

/** Each page's text from a model that was trained without any page of its site. */
function crossValidate(pages: TestPage[]): string[] {
  const labelled = pages.map(labelPage);
  const texts = new Map<TestPage, string>();
  for (const { taught, held } of foldsBySite(labelled, FOLDS)) {
    const model = fitModel(taught);
    for (const test of held) texts.set(test, textOf(test.page, keepByCombining(test.page, { model })));
  }
  return labelled.map((test) => texts.get(test) ?? '');
}

/** A peer that throws has found nothing. */
async function attempt(peer: Peer, html: string, url: string): Promise<string> {
  try {
    return await peer(html, url);
  } catch {
    return '';
  }
}

async function measureAccuracy(pages: TestPage[]): Promise<void> {
  const sources = pages.map(({ bytes }) => decodeText(bytes).text);
  const rows = [scoreRow(`combined, ${FOLDS}-fold cross-validation over sites`, pages, crossValidate(pages))];
  for (const method of METHODS) {
    const name = method === 'combined' ? 'combined, on its own training pages' : method;
    rows.push(
      scoreRow(
        name,
        pages,
        sources.map((html) => extractBody(html, method).text),
      ),
    );
  }
  for (const [name, peer] of Object.entries({ ...QUICK_PEERS, ...(process.env.ALL_PEERS ? SLOW_PEERS : {}) })) {
    const texts: string[] = [];
    for (const [index, html] of sources.entries()) {
      const { lines } = parsePage(await attempt(peer, html, pages[index].url));
      texts.push(lines.map(({ text }) => text).join('\n'));
    }
    rows.push(scoreRow(name, pages, texts));
  }
  printTable(['F1', ...LABELLED_SETS], rows);
}

/** Every contender gets its text from the same `decodeText`. */
async function timeRow(name: string, pages: TestPage[], charset?: string): Promise<string[]> {
  const contenders = { combined: (html: string) => extractBody(html).text, ...QUICK_PEERS };
  const runs = Object.entries(contenders).map(([contender, peer]) => [
    contender,
    async () => {
      for (const { bytes, url } of pages) await attempt(peer, decodeText(bytes, charset).text, url);
    },
  ]);
  const times: Record<string, number> = await race(Object.fromEntries(runs), TIMED_ROUNDS);
  const cells = Object.values(times).map(
    (time) => `${(time / pages.length).toFixed(1)} ms, ${(times[BASELINE] / time).toFixed(1)}×`,
  );
  return [name, ...cells];
}

const suite: Suite = async ({ data }) => {
  const pages = listPages(data);
  const timed = pages.filter((_, index) => index % TIMED_EVERY === 0);
  printTable(
    ['bytes to text, a page', 'combined', ...Object.keys(QUICK_PEERS)],
    [
      await timeRow(`${timed.length} pages, charset detected`, timed),
      await timeRow(`${timed.length} pages, charset from the header`, timed, 'utf-8'),
      await timeRow('GBK pages, charset detected', listPages(data, ['gbk'])),
    ],
  );
  await measureAccuracy(pages);
};

export default suite;
