import { FIELD_WEIGHTS, FIELDS } from '../../../shared/labs/search/results.ts';
import { texTerm, texText } from '../../figures/formula.tsx';
import { formatNumber } from '../../locales/format.ts';
import type { SearchFrame } from './frame.ts';
import type { PictureWords } from './picture-words.ts';

/** What pointing at a number lights up: a query word's part of the bar by its index, or else the links' part. */
export const LINKS_PART = -1;

function labelled(value: number, label: string): string {
  return `\\underset{${texText(label)}}{${formatNumber(value)}}`;
}

function termWorking({ scene, state, params }: SearchFrame, words: PictureWords): string[] {
  const result = scene.results[scene.rows[state.row]];
  const { fields, count, score } = result.words[state.word].terms[state.term];
  const { text, weight } = scene.terms[state.word][state.term];
  const addends = FIELDS.flatMap((field) => {
    const times = fields[field];
    return times ? [`${labelled(times, words.fields[field])}\\times ${FIELD_WEIGHTS[field]}`] : [];
  });
  const tf = formatNumber(count);
  const counting = `\\mathrm{tf}(${texText(text)}) = ${addends.join('+')} = ${tf}`;
  const { k1, b } = params;
  if (k1 === undefined || b === undefined) return [counting];
  const length = `${formatNumber(result.length)}/${formatNumber(scene.story.averageLength)}`;
  const fraction = `\\frac{${tf}\\times(${k1}+1)}{${tf}+${k1}\\times(1-${b}+${b}\\times ${length})}`;
  return [
    counting,
    `${labelled(weight, words.weight)}\\times${fraction} = ${texTerm(state.word, formatNumber(score))}`,
  ];
}

function wordWorking({ scene, state, params }: SearchFrame, words: PictureWords): string[] {
  const result = scene.results[scene.rows[state.row]];
  const { terms, score } = result.words[state.word];
  const own = terms.map((term, index) => labelled(term.score, scene.terms[state.word][index].text)).join('+');
  const scored = result.words.slice(0, state.word + 1);
  const addends = scored.map((word, index) => texTerm(index, labelled(word.score, scene.query.words[index])));
  const total = scored.length > 1 ? ` = ${formatNumber(scored.reduce((sum, word) => sum + word.score, 0))}` : '';
  const sum = `${texText(words.textScore)} = ${addends.join('+')}${total}`;
  return params.k1 === undefined ? [sum] : [`\\sqrt{${own}} = ${texTerm(state.word, formatNumber(score))}`, sum];
}

function mixWorking({ scene, state, params }: SearchFrame, words: PictureWords): string[] {
  const { textScore, authority, score } = scene.results[scene.rows[state.row]];
  const relevance = `\\frac{${formatNumber(textScore)}}{${formatNumber(scene.bestTextScore)}}`;
  const links = texTerm(LINKS_PART, labelled(authority, words.linkScore));
  const share = params.linkShare;
  return [
    `${formatNumber(1 - share)}\\times${relevance}+${formatNumber(share)}\\times${links} = ${formatNumber(score)}`,
  ];
}

/** This step's arithmetic with its numbers filled in, as lines of TeX. */
export function workingOf(frame: SearchFrame, words: PictureWords): string[] {
  if (frame.state.mixed > 0) return mixWorking(frame, words);
  return frame.state.term >= 0 ? termWorking(frame, words) : wordWorking(frame, words);
}
