import {
  EXPLAINED_RESULTS,
  type ExplainedResult,
  type IndexStory,
  type PageTile,
  type SearchScene,
  type ShownTerm,
  type TermScore,
} from '../../../shared/labs/search/explanation.ts';
import type { Query } from '../../../shared/labs/search/query.ts';
import { FIELDS } from '../../../shared/labs/search/results.ts';
import { postingsOf } from './inverted-index.ts';
import { resultsPage, titleOf } from './results-page.ts';
import type { Scoring } from './scoring.ts';
import type { Found, SoughtTerm } from './search.ts';
import { isCharacterTerm, termsOf, textOfTerm } from './terms.ts';
import type { WebIndex, WebPage } from './web-index.ts';

const MAX_TILES = 300;
const SHOWN_COPIES = 6;
const SHOWN_POSTINGS = 10;
const SAMPLE_CHARACTERS = 120;
const SAMPLE_TERMS = 7;

/** Shows the postings of `wanted` documents, and as many of the first others as there is room for. */
function showTerm({ term, weight, postings }: SoughtTerm, wanted: number[]): ShownTerm {
  const { documents, counts } = postings;
  const first = wanted.map((document) => documents.indexOf(document)).filter((entry) => entry >= 0);
  const entries = [...new Set([...first, ...documents.keys().take(SHOWN_POSTINGS)])].slice(0, SHOWN_POSTINGS);
  return {
    text: textOfTerm(term),
    isCharacter: isCharacterTerm(term),
    holders: documents.length,
    weight,
    postings: entries.sort((a, b) => a - b).map((entry) => ({ page: documents[entry] + 1, count: counts[entry] })),
  };
}

function tileOf(web: WebIndex, page: WebPage): PageTile {
  const leftOut = page.isNoindex ? 'noindex' : web.duplicates.has(page.url) ? 'duplicate' : undefined;
  const others = page.links.reduce((sum, link) => sum + link.anchor.length, page.rest.length + page.headings.length);
  return { title: titleOf(page), bodyShare: page.body.length / (page.body.length + others || 1), leftOut };
}

function sampleOf(web: WebIndex, document: number): IndexStory['sample'] {
  const page = web.documents[document];
  const text = (page.body || page.rest || titleOf(page)).slice(0, SAMPLE_CHARACTERS).toWellFormed();
  const words = web.lexicon.wordsOf(text);
  const terms = [...new Set(words)]
    .filter((word) => !web.lexicon.isStopWord(word))
    .map((term) => ({ term, weight: 0, postings: postingsOf(web.index, term) }))
    // The cut at the end of the sample may have made a word that the page does not have.
    .filter(({ postings }) => postings.documents.includes(document))
    .slice(0, SAMPLE_TERMS)
    .map((term) => showTerm(term, [document]));
  return { page: document + 1, tile: web.pages.indexOf(page), title: titleOf(page), text, words, terms };
}

function storyOf(web: WebIndex, sample: number): IndexStory {
  const { pages, index, duplicates } = web;
  const titleAt = (url: string): string => titleOf(pages.find((page) => page.url === url)!);
  return {
    crawled: pages.length,
    indexed: index.size,
    duplicates: duplicates.size,
    noindex: pages.length - index.size - duplicates.size,
    terms: index.termIds.size,
    postings: index.all.documents.length,
    averageLength: index.averageLength,
    tiles: pages.slice(0, MAX_TILES).map((page) => tileOf(web, page)),
    copies: [...duplicates]
      .slice(0, SHOWN_COPIES)
      .map(([copy, kept]) => ({ copy: titleAt(copy), kept: titleAt(kept) })),
    sample: sampleOf(web, sample),
  };
}

/** The index keeps only each term's weighted count, so the fields that it came from are counted again. */
function countByField(web: WebIndex, page: WebPage, sought: SoughtTerm[]): Map<string, TermScore['fields']> {
  const counts = new Map<string, TermScore['fields']>(sought.map(({ term }) => [term, {}]));
  for (const field of FIELDS) {
    for (const [word, repeats] of Map.groupBy(web.lexicon.wordsOf(page[field]), (word) => word)) {
      for (const term of termsOf(word, web.lexicon)) {
        const fields = counts.get(term);
        if (fields) fields[field] = (fields[field] ?? 0) + repeats.length;
      }
    }
  }
  return counts;
}

function scoresOf(web: WebIndex, document: number, found: Found, scoring: Scoring): ExplainedResult['words'] {
  const fields = countByField(web, web.documents[document], found.terms.flat());
  const relativeLength = web.index.lengths[document] / web.index.averageLength;
  return found.terms.map((sought) => {
    const terms = sought.map(({ term, weight, postings }): TermScore => {
      const count = postings.counts[postings.documents.indexOf(document)] ?? 0;
      return { fields: fields.get(term)!, count, score: count > 0 ? scoring.term(weight, count, relativeLength) : 0 };
    });
    const sum = terms.reduce((total, { score }) => total + score, 0);
    return { terms, sum, score: scoring.word(sum) };
  });
}

/** Everything that the lab shows of one search. */
export function explain(web: WebIndex, query: Query, found: Found, scoring: Scoring): SearchScene {
  const results = resultsPage(web, found).results.map((result, index): ExplainedResult => {
    const { document, textScore } = found.hits[index];
    const page = web.documents[document];
    const facts = { page: document + 1, name: titleOf(page), length: web.index.lengths[document], textScore };
    return { ...result, ...facts, pageRank: page.pageRank, words: scoresOf(web, document, found, scoring) };
  });
  const explained = found.hits.slice(0, EXPLAINED_RESULTS).map((hit) => hit.document);
  return {
    story: storyOf(web, explained[0] ?? 0),
    query,
    terms: found.terms.map((sought) => sought.map((term) => showTerm(term, explained))),
    total: found.total,
    bestTextScore: found.bestTextScore,
    results,
    rows: [...explained.keys()].sort((a, b) => results[b].textScore - results[a].textScore),
  };
}
