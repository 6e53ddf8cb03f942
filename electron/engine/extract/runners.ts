import { InputError } from '../../../shared/errors.ts';
import { accuracyOf, overlapOf } from '../../../shared/labs/extract-score.ts';
import {
  checkIsPage,
  combined,
  density,
  extractProblems,
  fft,
  lineBlock,
  MAX_SHOWN_LINES,
  METHODS,
  similarity,
  type CommonChange,
  type Extractor,
  type ExtractResult,
} from '../../../shared/labs/extract.ts';
import type { Params, ValuesOf } from '../../../shared/params.ts';
import type { Recorder } from '../../../shared/trace.ts';
import { keepByCombining } from '../../algorithms/extract/combined/combined.ts';
import { keepByDensity } from '../../algorithms/extract/density.ts';
import { EXTRACTORS, textOf } from '../../algorithms/extract/extract-body.ts';
import { keepByFft } from '../../algorithms/extract/fft.ts';
import { keepByLineBlocks } from '../../algorithms/extract/line-block.ts';
import type { Page } from '../../algorithms/extract/page/page.ts';
import { parsePage } from '../../algorithms/extract/page/parse-page.ts';
import { keepBySimilarity } from '../../algorithms/extract/similarity.ts';
import { findTitle } from '../../algorithms/extract/title.ts';
import { loadPage } from '../crawl/load-page.ts';
import { previewPage } from '../preview/preview-page.ts';
import { implement, type Runner } from '../runs/runner.ts';
import { showLine } from './shown-line.ts';

function runner<Change, Declared extends Params>(
  extractor: Extractor<Change, Declared>,
  keep: (page: Page, params: ValuesOf<Declared>, recorder: Recorder<Change | CommonChange>) => number[],
): Runner {
  return implement(extractor, async ({ page: source, truth = [] }, params, context) => {
    const loaded = await loadPage(source, context, context.replayOnly);
    if (source.kind === 'html' && loaded.html.trim() === '') throw new InputError(extractProblems.noHtml(), 'url');
    checkIsPage(source.kind === 'html' ? source.name : source.url, loaded.html);
    const page = parsePage(loaded.html);
    const { lines } = page;
    if (lines.length > MAX_SHOWN_LINES) throw new InputError(extractProblems.tooManyLines(lines.length), 'url');

    const keptBy = Object.fromEntries(
      METHODS.map((method) => [method, EXTRACTORS[method](page)]),
    ) as ExtractResult['keptBy'];
    const preview = await previewPage(source, loaded, context, { page, reveal: keptBy.combined });
    const kept = keep(page, params, context.show({ preview, lines: lines.map((line) => showLine(line, loaded.html)) }));
    const text = textOf(page, kept);
    const trueText = textOf(
      page,
      truth.filter((index) => index < lines.length),
    );
    const accuracy = trueText ? accuracyOf([overlapOf(trueText, text)]) : undefined;
    return {
      title: findTitle(page),
      text,
      lineCount: lines.length,
      kept,
      keptBy: { ...keptBy, [extractor.id]: kept },
      accuracy,
    };
  });
}

export const runners = [
  runner(similarity, keepBySimilarity),
  runner(fft, keepByFft),
  runner(lineBlock, keepByLineBlocks),
  runner(density, keepByDensity),
  runner(combined, keepByCombining),
];
