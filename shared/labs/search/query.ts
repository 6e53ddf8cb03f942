/** A condition that every result has to meet: `"a phrase"` or `+word`, `-word`, and `site:host`. */
export interface Filter {
  kind: 'with' | 'without' | 'site' | 'off-site';
  text: string;
}

export interface Query {
  /** The words that are scored, each once. */
  words: string[];
  /** Stop words that were left out. */
  dropped: string[];
  filters: Filter[];
}
