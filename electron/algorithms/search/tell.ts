import type { SearchChange, SearchScene } from '../../../shared/labs/search/explanation.ts';
import type { Decision, Recorder } from '../../../shared/trace.ts';

type Teller = Recorder<SearchChange>;

const MAX_CANDIDATES = 8;
const MAX_NAME_CHARACTERS = 18;
/** Enough for an answer worked out from numbers shown to four digits. */
const RELATIVE_TOLERANCE = 0.01;

export function shorten(name: string): string {
  const characters = [...name];
  return characters.length > MAX_NAME_CHARACTERS ? `${characters.slice(0, MAX_NAME_CHARACTERS - 1).join('')}…` : name;
}

function numberAsked(ask: string, answer: number): Decision {
  return { kind: 'number', ask, answer, tolerance: Math.max(0.005, answer * RELATIVE_TOLERANCE) };
}

function tellIndex({ story }: SearchScene, recorder: Teller): void {
  const { crawled, indexed, duplicates, noindex, terms, postings, sample } = story;
  const values = { crawled, indexed, duplicates, noindex, terms, postings, page: shorten(sample.title) };
  for (const stage of ['extract', 'dedup', 'segment', 'index'] as const) {
    recorder.step?.({ line: stage, say: stage, values, change: { stage } });
  }
}

function tellQuery({ query, terms }: SearchScene, recorder: Teller): void {
  recorder.step?.({
    line: 'query',
    say: 'query',
    values: { words: query.words.join(' / '), dropped: query.dropped.length, filters: query.filters.length },
    change: { stage: 'query' },
  });
  for (const [word, [whole, ...pieces]] of terms.entries()) {
    recorder.step?.({
      line: 'postings',
      say: 'postings',
      values: { word: whole.text, holders: whole.holders, pieces: pieces.length },
      change: { stage: 'postings', lookedUp: word + 1 },
    });
  }
}

function tellWeights({ terms, story }: SearchScene, recorder: Teller): void {
  const found = terms.flatMap((some, word) => some.map((term, index) => ({ ...term, id: `term:${word}:${index}` })));
  const rarestFirst = found.filter((term) => term.holders > 0).sort((a, b) => a.holders - b.holders);
  if (rarestFirst.length === 0) return;
  const [rarest] = rarestFirst;
  const rivals = rarestFirst.filter((term) => term.holders > rarest.holders && term.weight < rarest.weight);
  const asked = new Set([rarest, ...rivals.slice(0, MAX_CANDIDATES - 1)]);
  const candidates = found
    .filter((term) => asked.has(term))
    .map(({ id, text, holders }) => ({ id, label: text, values: { holders } }));
  recorder.step?.({
    line: 'weigh',
    say: 'weigh',
    values: { term: rarest.text, holders: rarest.holders, size: story.indexed, weight: rarest.weight },
    change: { isWeighed: true },
    decision: rivals.length > 0 ? { kind: 'choice', ask: 'rarest', candidates, chosen: rarest.id } : undefined,
  });
}

function tellTextScore(scene: SearchScene, row: number, settings: Settings, recorder: Teller): void {
  const { name, words, length } = scene.results[scene.rows[row]];
  const page = shorten(name);
  const lengths = { length, average: scene.story.averageLength };
  for (const [word, { terms, sum, score }] of words.entries()) {
    for (const [term, { count, score: termScore }] of terms.entries()) {
      // Loose characters are worked through for the first page only.
      const { text, weight, isCharacter } = scene.terms[word][term];
      if (count === 0 || (row > 0 && isCharacter)) continue;
      recorder.step?.({
        line: 'term',
        say: 'term',
        values: { page, term: text, count, weight, score: termScore, ...lengths, ...settings.bm25 },
        change: { stage: 'score', row, word, term },
        decision: settings.bm25 && numberAsked('term', termScore),
      });
    }
    recorder.step?.({
      line: 'word',
      say: sum > 0 ? 'word' : 'absent',
      values: { page, word: scene.query.words[word], sum, score },
      change: { stage: 'score', row, word, term: -1 },
    });
  }
}

function tellMix(scene: SearchScene, share: number, recorder: Teller): void {
  for (const [row, index] of scene.rows.entries()) {
    const { name, relevance, authority, score, isPartial } = scene.results[index];
    recorder.step?.({
      line: 'mix',
      say: isPartial ? 'partial' : 'mix',
      values: { page: shorten(name), relevance, authority, share, rest: 1 - share, score },
      change: { row, word: scene.query.words.length, mixed: row + 1 },
      decision: share > 0 ? numberAsked('mix', score) : undefined,
    });
  }
}

function tellPlaces({ rows, results }: SearchScene, recorder: Teller): void {
  for (let index = 0; index < rows.length; index++) {
    const { name, url, place, score } = results[index];
    const candidates = rows
      .filter((rival) => rival === index || results[rival].score < score)
      .map((rival) => results[rival])
      .map((rival) => ({ id: rival.url, label: shorten(rival.name), values: { score: rival.score } }));
    recorder.step?.({
      line: 'sort',
      say: 'place',
      values: {
        page: shorten(name),
        place,
        score,
        textPlace: rows.indexOf(index) + 1,
        rise: Math.sign(rows.indexOf(index) - index),
      },
      change: { row: rows.indexOf(index), placed: place },
      decision: candidates.length > 1 ? { kind: 'choice', ask: 'place', candidates, chosen: url } : undefined,
    });
  }
}

export interface Settings {
  linkShare: number;
  /** Absent when words are simply counted. */
  bm25?: { k1: number; b: number };
}

/** Tells a search that has been made, from the crawl to the results page. */
export function tell(scene: SearchScene, settings: Settings, recorder: Teller): void {
  tellIndex(scene, recorder);
  tellQuery(scene, recorder);
  if (settings.bm25) tellWeights(scene, recorder);
  for (const row of scene.rows.keys()) tellTextScore(scene, row, settings, recorder);
  tellMix(scene, settings.linkShare, recorder);
  tellPlaces(scene, recorder);
  recorder.step?.({
    line: 'show',
    say: scene.total > 0 ? 'results' : 'nothing',
    values: { total: scene.total },
    change: { stage: 'results' },
  });
}
