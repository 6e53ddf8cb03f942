import type { ReactNode } from 'react';
import { InputError } from '../../shared/errors.ts';
import { PAGE_NAMES, type LabId } from '../../shared/routes.ts';
import type { Moment } from '../../shared/run.ts';
import type { Handoff } from '../../shared/sources.ts';
import { Button } from '../controls/button.tsx';
import { loadLab } from '../labs/registry.ts';
import { useLanguage } from '../locales/language.ts';
import { PAGE_ICONS } from '../shell/icons.tsx';
import { getEntry } from '../shell/notebook.ts';
import { navigate } from '../shell/route.ts';
import { showFailure } from '../shell/toasts.tsx';
import { familyForm, inputOf } from './form-state.ts';
import { sessionOf } from './session.ts';

/** Opens another lab on a page, a crawl or a text. The family in use there gets the first offer. */
export async function openInLab(id: LabId, handoff: Handoff): Promise<void> {
  const lab = await loadLab(id);
  const session = sessionOf(lab);
  const current = session.located.family;
  for (const family of new Set([current, ...lab.families])) {
    const [view] = family.views;
    const form = familyForm({ lab, family, view }, getEntry(session.entries.form));
    const input = await family.accept?.(handoff, inputOf(family, form));
    if (input === undefined) continue;
    if (family !== current) session.selectAlgorithm(view.algorithm.id);
    session.mode.setState({ mode: 'play' });
    session.applyInput(input, handoff.kind === 'crawl' ? handoff.url : undefined);
    return navigate(id);
  }
  throw new InputError({
    zh: `${PAGE_NAMES[id].zh}不能接收这种内容。`,
    en: `${PAGE_NAMES[id].en} does not take this kind of input.`,
  });
}

export async function openMoment(moment: Moment, against?: Moment): Promise<void> {
  sessionOf(await loadLab(moment.run.lab)).showMoment(moment, against);
  navigate(moment.run.lab);
}

/** A button, named after the lab, that opens it on what is handed over. */
export function OpenIn({ lab, handoff }: { lab: LabId; handoff: Handoff }): ReactNode {
  const language = useLanguage();
  return (
    <Button icon={PAGE_ICONS[lab]} onClick={() => void openInLab(lab, handoff).catch(showFailure)}>
      {PAGE_NAMES[lab][language]}
    </Button>
  );
}
