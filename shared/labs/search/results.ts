export const FIELDS = ['title', 'headings', 'body', 'rest', 'alt', 'anchors'] as const;
export type FieldName = (typeof FIELDS)[number];

/** What one occurrence of a word counts for. `rest` is the text around the extracted body, without its links. */
export const FIELD_WEIGHTS: Readonly<Record<FieldName, number>> = {
  title: 3,
  headings: 2,
  body: 1,
  rest: 0.5,
  alt: 1,
  anchors: 2,
};

/** A stretch of a title or a snippet. It is text, never HTML. */
export interface TextPart {
  text: string;
  isMatch: boolean;
}

export interface Scores {
  /** The text's score as a share of the best page's, from 0 to 1. */
  relevance: number;
  /** PageRank on a logarithmic scale from 0 to 1. It is 0 for a partial match. */
  authority: number;
  /** The two, mixed. */
  score: number;
  /** The page holds only loose characters of the query's words. */
  isPartial: boolean;
}

/** One entry of a results page. */
export interface SearchResult extends Scores {
  /** From 1. */
  place: number;
  url: string;
  title: TextPart[];
  snippet: TextPart[];
  snippetFrom: 'description' | 'body';
}

export interface ResultsPage {
  /** Every matching page, of which `results` are the first. */
  total: number;
  results: SearchResult[];
}

export function plainText(parts: readonly TextPart[]): string {
  return parts.map((part) => part.text).join('');
}
