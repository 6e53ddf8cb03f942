import { HAN } from '../segment/characters.ts';
import { kindAt } from '../segment/whole-units.ts';

/** What searching needs to know of a language. */
export interface Lexicon {
  /** The words of a text in order, folded, without punctuation. */
  wordsOf: (text: string) => string[];
  isEntry: (word: string) => boolean;
  isStopWord: (word: string) => boolean;
}

/** Tells the character 猫, which 熊猫 holds too, from the word 猫. No word starts with a blank. */
const CHARACTER_MARK = ' ';
const INNER_WORD_LENGTHS = [2, 3];
const RUN = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}])+|\p{Nd}+(?:\.\p{Nd}+)?/gu;

export function isCharacterTerm(term: string): boolean {
  return term.startsWith(CHARACTER_MARK);
}

export function textOfTerm(term: string): string {
  return term.trimStart();
}

/**
 * The terms that a word is filed and sought under: itself, the shorter words in it, and its characters. 健身房 gives
 * 健身房, 健身, 健, 身 and 房, so it is found however the text around it was cut; mate60 gives mate60, mate and 60.
 */
export function termsOf(word: string, lexicon: Pick<Lexicon, 'isEntry'>): string[] {
  const terms = [word];
  if (kindAt(word, 0) === HAN) {
    for (const length of INNER_WORD_LENGTHS) {
      for (let start = 0; length < word.length && start + length <= word.length; start++) {
        const inner = word.slice(start, start + length);
        if (lexicon.isEntry(inner)) terms.push(inner);
      }
    }
  }
  for (const run of word.match(RUN) ?? []) {
    if (kindAt(run, 0) === HAN) terms.push(CHARACTER_MARK + run);
    else if (run !== word) terms.push(run);
  }
  return terms;
}
