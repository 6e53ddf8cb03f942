import type { Progress } from '../../../shared/api/call.ts';
import type { Subject } from '../../../shared/labs/seo/model.ts';
import { Survey } from '../../algorithms/seo/survey.ts';
import { wordsOf } from '../../algorithms/seo/words.ts';
import type { EngineContext } from '../context.ts';
import { tools } from './tools.ts';
import { loadCopy } from './versions.ts';

const PAGES_PER_REPORT = 50;

/** Parses and segments every page, which is most of an audit's work, and so is where progress is told. */
export function readPages(survey: Survey, onProgress: (progress: Progress) => void): void {
  const total = survey.pages.length;
  for (const [index, file] of survey.pages.entries()) {
    wordsOf(survey.page(file), tools.lexicon);
    survey.linksOf(file);
    if ((index + 1) % PAGES_PER_REPORT === 0) onProgress({ done: index + 1, total });
  }
}

export async function surveyOf(
  { copy, settings }: Subject,
  context: EngineContext,
  onProgress?: (progress: Progress) => void,
): Promise<Survey> {
  const survey = new Survey(await loadCopy(context.notebook, copy), settings, tools);
  if (onProgress) readPages(survey, onProgress);
  return survey;
}
