export const MAX_WORD_LENGTH = 200;
export const MAX_DICTIONARY_BYTES = 50 * 1024 * 1024;

export interface WordEntry {
  word: string;
  frequency?: number;
  /** The part of speech. */
  tag?: string;
}

