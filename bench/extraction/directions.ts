const RISING =
  'stretchTrust likeOpening besideOpening size runSize endsSentence isParagraph body content nearerRole inRoughInterval inInterval inContainer trust ' +
  'trust0 trust1 trust2 prose0 proseJustBefore proseJustAfter proseBefore proseAfter byPathProse byPathTrust ' +
  'byClassProse byClassTrust byPathSize byClassSize inDescription articleTag mainTag threadPost threadHeadline threadFamily';
const FALLING =
  'articleHeadline linkShare trailsOff copies legal invitation credit date isAside articleComment frame promotion action byline caption ' +
  'signature overlay frameTag headerTag figureTag controlTag hidden links0 links1 linksNear byPathLinks ' +
  'byClassLinks isRepeat';

/**
 * What is known without data: more of these clues can only speak for a line, or only against it. With about two
 * hundred pages to learn from, a tree that may say otherwise learns the habits of single sites.
 */
export function directionOf(clue: string): number {
  return Number(RISING.split(' ').includes(clue)) - Number(FALLING.split(' ').includes(clue));
}
