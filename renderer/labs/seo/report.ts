import { saveBlob } from '../../../shared/api/notebook.ts';
import { summarise, takeScreenshot, type Summary } from '../../../shared/api/seo.ts';
import { seoReportEntry, TECHNIQUES, type SeoReport, type Technique } from '../../../shared/labs/seo-report.ts';
import { CHECKS, checksIn } from '../../../shared/labs/seo/checks.ts';
import { splitKeywords } from '../../../shared/labs/seo/model.ts';
import { workshopEntry, type Workshop } from '../../../shared/labs/seo/workshop.ts';
import { seedOf } from '../../../shared/random.ts';
import type { Localised } from '../../../shared/words.ts';
import { call } from '../../shell/api.ts';
import { getEntry, setEntry } from '../../shell/notebook.ts';

const QUIET_MS = 1500;

/** The accepted fixes, and the checks that the student made pass by hand. */
function changesIn(technique: Technique, { fixes, settings }: Workshop, { before, after }: Summary): Localised[] {
  const keywords = splitKeywords(settings.keywords);
  const chosen = { zh: `选定关键词：${keywords.join('、')}。`, en: `Chose the keywords: ${keywords.join(', ')}.` };
  const changes = checksIn(technique).flatMap((check) => {
    const { fix, rule } = CHECKS[check];
    const count = fixes.reduce((sum, one) => sum + (one.check === check ? one.count : 0), 0);
    if (count > 0) return { zh: `${fix.zh}（${count} 处）。`, en: `${fix.en} (${count}×).` };
    const isMended = before.failed.includes(check) && !after.failed.includes(check);
    return isMended ? { zh: `修改后已做到：${rule.zh}。`, en: `Now holds: ${rule.en}.` } : [];
  });
  return technique === 'keywords' && keywords.length > 0 ? [chosen, ...changes] : changes;
}

export function summariseWorkshop(workshop: Workshop): Promise<Summary> {
  const { copy, settings, original } = workshop;
  return call(summarise, { copy, settings, original });
}

export function listChanges(workshop: Workshop, summary: Summary): SeoReport['techniques'] {
  return TECHNIQUES.map((technique) => ({
    technique,
    before: summary.before.scores[technique],
    after: summary.after.scores[technique],
    changes: changesIn(technique, workshop, summary),
  }));
}

async function catchUp(): Promise<void> {
  for (let workshop = getEntry(workshopEntry); workshop; workshop = getEntry(workshopEntry)) {
    const source = String(seedOf(JSON.stringify(workshop)));
    if (getEntry(seoReportEntry)?.source === source) return;
    const summary = await summariseWorkshop(workshop);
    const { png, width, height } = await call(takeScreenshot, summary.inert);
    const screenshot = { blob: await call(saveBlob, png), width, height };
    const { file, html, robots } = summary;
    setEntry(seoReportEntry, { source, file, html, robots, techniques: listChanges(workshop, summary), screenshot });
  }
}

let running: Promise<void> | undefined;
let timer: number | undefined;

/** Brings the report's entry up to date with the workshop. It does nothing if it already is. */
export function refreshSeoReport(): Promise<void> {
  clearTimeout(timer);
  return (running ??= catchUp().finally(() => (running = undefined)));
}

export function refreshReportSoon(): void {
  clearTimeout(timer);
  // What fails here, such as a half-typed address, is already shown in the workshop.
  timer = window.setTimeout(() => refreshSeoReport().catch(() => undefined), QUIET_MS);
}
