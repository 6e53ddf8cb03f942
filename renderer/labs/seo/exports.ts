import { choosePath, exportFolder, exportZip, takeScreenshot } from '../../../shared/api/seo.ts';
import { TECHNIQUE_NAMES } from '../../../shared/labs/seo-report.ts';
import { wordsNow } from '../../locales/language.ts';
import { call } from '../../shell/api.ts';
import { saveAs } from '../../shell/save-as.ts';
import { showToast } from '../../shell/toasts.tsx';
import { listChanges, summariseWorkshop } from './report.ts';
import { getWorkshop } from './state.ts';
import { WORDS } from './words.ts';

/** Never the original's own name, so that saving beside it overwrites nothing. */
function exportName(): string {
  return `${getWorkshop().name.replace(/\.\w?html?$/i, '')}-seo`;
}

export async function saveFolder(): Promise<void> {
  const parent = await call(choosePath, 'destination');
  if (parent === null) return;
  const path = await call(exportFolder, { copy: getWorkshop().copy, parent, name: exportName() });
  showToast({ text: { zh: `已保存到 ${path}`, en: `Saved to ${path}` } });
}

export async function saveZip(): Promise<void> {
  await saveAs(`${exportName()}.zip`, await call(exportZip, getWorkshop().copy));
}

export async function saveScreenshot(): Promise<void> {
  const { inert } = await summariseWorkshop(getWorkshop());
  await saveAs(`${exportName()}.png`, (await call(takeScreenshot, inert)).png);
}

export async function saveChanges(): Promise<void> {
  const workshop = getWorkshop();
  const { changeList, noChange } = wordsNow(WORDS);
  const sections = listChanges(workshop, await summariseWorkshop(workshop)).map(
    ({ technique, before, after, changes }, index) => {
      const lines = changes.length > 0 ? changes.map((change) => wordsNow(change)) : [noChange];
      return [
        `${index + 1}. ${wordsNow(TECHNIQUE_NAMES[technique])}  ${before} → ${after}`,
        ...lines.map((line) => `   - ${line}`),
      ].join('\n');
    },
  );
  await saveAs(`${exportName()}.txt`, `${changeList}: ${workshop.name}\n\n${sections.join('\n\n')}\n`);
}
