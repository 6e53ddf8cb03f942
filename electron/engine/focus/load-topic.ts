import { InputError } from '../../../shared/errors.ts';
import { crawlProblems } from '../../../shared/labs/crawl/problems.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { focusProblems } from '../../../shared/labs/focus/problems.ts';
import { MAX_EXAMPLE_PAGES, type TopicDescription } from '../../../shared/labs/focus/topic.ts';
import { readPage } from '../../algorithms/crawl/read-page.ts';
import { extractBody } from '../../algorithms/extract/extract-body.ts';
import { Topic, type Example } from '../../algorithms/focus/topic.ts';
import type { Fetcher } from '../crawl/fetcher.ts';
import { htmlOf } from '../crawl/load-page.ts';
import { directoryCategories } from '../practice-web/truth.ts';
import { lexicon } from './lexicon.ts';

type Wish = [url: string, weight: number];

function wishesOf(topic: TopicDescription, start: URL): Wish[] {
  switch (topic.kind) {
    case 'examples':
      // A comma may be part of a URL, unless another URL follows it.
      return topic.examples
        .split(/[\s，、；]+|[,;](?=\s|$|https?:)/)
        .filter(Boolean)
        .map((url) => [url, 1]);
    case 'marked':
      return topic.marks.map(({ url, wanted }) => [url, wanted ? 1 : -1]);
    case 'log':
      return topic.visits.map(({ path, count }) => [`${start.origin}/${path.replace(/^\//, '')}`, 1 + Math.log(count)]);
    case 'category': {
      const categories = directoryCategories();
      if (!categories.some((category) => category.topic === topic.category))
        throw new InputError(focusProblems.unknownCategory(), 'topic');
      return categories.flatMap((category) =>
        category.examples.map((url): Wish => [url, category.topic === topic.category ? 1 : -1]),
      );
    }
    default:
      return [];
  }
}

/** Only the body counts, or a site's menus would become the topic. A page that is all links has no body. */
async function loadExample([typed, weight]: Wish, fetcher: Fetcher): Promise<Example | InputError> {
  const url = readTypedUrl(typed, 'topic');
  const fetched = await fetcher.follow(url);
  const html = htmlOf(fetched);
  if (typeof html === 'string')
    return new InputError(crawlProblems.cannotFetch(url.href, html, fetched.status), 'topic');
  const { title, text } = extractBody(html.text);
  return { title, weight, text: text || readPage(html.text, { url: fetched.url, charset: html.charset }, true).text };
}

/** The topic that a description stands for, with its example pages fetched. */
export async function loadTopic(
  described: TopicDescription,
  start: URL,
  threshold: number,
  fetcher: Fetcher,
): Promise<Topic> {
  const { kind, keywords, concepts, fields } = described;
  if (kind === 'keywords') return new Topic({ keywords }, lexicon, threshold);
  if (kind === 'concepts') return new Topic({ concepts }, lexicon, threshold);
  if (kind === 'pattern') return new Topic({ fields }, lexicon, threshold);

  const wishes = wishesOf(described, start);
  if (wishes.length === 0 && kind !== 'marked') throw new InputError(focusProblems.noExamples(), 'topic');
  if (wishes.length > MAX_EXAMPLE_PAGES)
    throw new InputError(focusProblems.tooManyExamples(MAX_EXAMPLE_PAGES), 'topic');
  const examples: Example[] = [];
  for (const wish of wishes) {
    const example = await loadExample(wish, fetcher);
    if (!(example instanceof InputError)) examples.push(example);
    // An old log is bound to name pages that have gone since.
    else if (kind !== 'log') throw example;
  }
  if (examples.length === 0 && kind === 'log') throw new InputError(focusProblems.noVisitedPage(start.host), 'topic');
  return new Topic({ examples, keywords: kind === 'marked' ? keywords : '' }, lexicon, threshold);
}
