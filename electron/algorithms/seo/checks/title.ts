import type { TITLE_CHECKS } from '../../../../shared/labs/seo/checks/head.ts';
import { draftTitle, isPlaceholder, joinTitle, TITLE_WIDTH } from '../drafts.ts';
import { onEachPage, onHomepage, onRepeats, type Checks, type Fault } from '../finding.ts';
import { addToHead, escapeHtml, removal } from '../markup.ts';
import { all, inner, outer, type Page } from '../page.ts';
import type { Survey } from '../survey.ts';
import { commonest, displayWidth, fold, mentions, occurrences, titleOf } from '../words.ts';

const EARLY_WIDTH = 30;
const MAX_KEYWORD_REPEATS = 2;
const MAX_WORD_REPEATS = 3;

/** The title's place, and a fix that writes `title` there if that is any better. */
function retitle(page: Page, title: string): Pick<Fault, 'span' | 'mend'> {
  const [element] = all(page, 'title');
  const text = escapeHtml(title);
  const place = element && inner(element);
  const isBetter =
    title !== '' && title !== titleOf(page) && !isPlaceholder(title) && (!element || place !== undefined);
  return {
    span: element && outer(element),
    mend: isBetter && (() => ({ edits: [place ? { ...place, text } : addToHead(page, `<title>${text}</title>`)] })),
  };
}

function draft(page: Page, survey: Survey): string {
  return draftTitle(page, survey.home, survey.keywords);
}

function realTitle(page: Page): string {
  return isPlaceholder(titleOf(page)) ? '' : titleOf(page);
}

export const titleChecks: Checks<typeof TITLE_CHECKS> = {
  'title-missing': onEachPage((page, survey) => titleOf(page) === '' && retitle(page, draft(page, survey))),

  'title-placeholder': onEachPage((page, survey) => {
    const title = titleOf(page);
    return isPlaceholder(title) && { values: { title }, ...retitle(page, draft(page, survey)) };
  }),

  'title-several': onEachPage((page) =>
    all(page, 'title')
      .slice(1)
      .map((title) => ({
        span: outer(title),
        mend: title.close !== undefined && (() => ({ edits: [removal(page, outer(title)!)] })),
      })),
  ),

  'title-duplicate': onRepeats(realTitle, (page, survey) => retitle(page, draft(page, survey))),

  'title-length': onEachPage((page, survey) => {
    const title = realTitle(page);
    const width = displayWidth(title);
    if (width === 0 || (width >= TITLE_WIDTH.min && width <= TITLE_WIDTH.max)) return undefined;
    const drafted = width < TITLE_WIDTH.min ? draft(page, survey) : '';
    const longer = drafted.includes(title) ? drafted : joinTitle([title, drafted]);
    const fits = displayWidth(longer) >= TITLE_WIDTH.min && displayWidth(longer) <= TITLE_WIDTH.max;
    return { values: { width, ...TITLE_WIDTH }, ...retitle(page, fits ? longer : '') };
  }),

  'title-keyword': onHomepage((page, survey) => {
    const [keyword] = survey.keywords;
    const title = titleOf(page);
    const [place] = occurrences(title, keyword);
    if (place !== undefined && displayWidth(title.slice(0, place)) <= EARLY_WIDTH) return undefined;
    // A title must not promise what the page does not hold.
    const canAdd = place === undefined && mentions(page.text, keyword);
    const better = realTitle(page) ? joinTitle([keyword, title]) : draft(page, survey);
    return { values: { keyword }, ...retitle(page, canAdd ? better : '') };
  }),

  'title-stuffing': onEachPage((page, { keywords, tools: { lexicon } }) => {
    const title = titleOf(page);
    const chosen = keywords.map((word) => ({ word, count: occurrences(title, word).length }));
    const common = commonest(lexicon.words(fold(title)), lexicon);
    const values =
      chosen.find(({ count }) => count > MAX_KEYWORD_REPEATS) ?? (common.count > MAX_WORD_REPEATS && common);
    return values && { values, span: outer(all(page, 'title')[0]) };
  }),
};
