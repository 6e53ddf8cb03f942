export const MAX_WORD_LENGTH = 200;

export interface WordEntry {
  word: string;
  frequency?: number;
  /** The part of speech. */
  tag?: string;
}
