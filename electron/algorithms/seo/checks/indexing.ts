import { all, attribute, linkTags, tokens, type Element, type Page } from '../page.ts';
import type { Survey } from '../survey.ts';

const SPIDER_NAME = /^(robots|\w*bot(-\w+)?|\w*spider)$/i;

export function forbidsIndexing(directives: string): boolean {
  const until = /unavailable_after\s*:(.+)/i.exec(directives)?.[1];
  return (
    /(^|[\s,:])(noindex|none)\s*($|[,\s])/i.test(directives.replace(/max-image-preview\s*:\s*none/gi, '')) ||
    Date.parse(until ?? '') < Date.now()
  );
}

/** Robots tags that keep a page out of the index, whether for all spiders or for one such as Baiduspider. */
export function noindexTags(page: Page): Element[] {
  return all(page, 'meta').filter(
    (meta) =>
      SPIDER_NAME.test(attribute(meta, 'name')?.trim() ?? '') && forbidsIndexing(attribute(meta, 'content') ?? ''),
  );
}

export function isRedirectPage(page: Page): boolean {
  return all(page, 'meta').some(
    (meta) => tokens(meta, 'http-equiv')[0] === 'refresh' && /url/i.test(attribute(meta, 'content') ?? ''),
  );
}

/** Whether the page says that another of the site is the one to index. */
export function defersToAnother(survey: Survey, file: string): boolean {
  const [canonical] = linkTags(survey.page(file), 'canonical');
  const target = canonical && survey.linksOf(file).find(({ reference }) => reference.element === canonical)?.target;
  return target !== undefined && target !== file;
}

/** The pages that belong in a sitemap. */
export function indexablePages(survey: Survey): string[] {
  return survey.pages.filter((file) => {
    const page = survey.page(file);
    const isClosed = !survey.verdict(file).allowed || noindexTags(page).length > 0;
    return !isClosed && !isRedirectPage(page) && !defersToAnother(survey, file) && !/(^|\/)404\.html?$/.test(file);
  });
}
