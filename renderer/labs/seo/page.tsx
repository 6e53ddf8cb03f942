import { ArrowRight, Columns2, Footprints, Network, Wrench } from 'lucide-react';
import { lazy, Suspense, use, useEffect, useState, type ReactNode } from 'react';
import { workshopEntry } from '../../../shared/labs/seo/workshop.ts';
import { Button } from '../../controls/button.tsx';
import { Loading } from '../../controls/placeholder.tsx';
import { useWords } from '../../locales/language.ts';
import { Player } from '../../player/player.tsx';
import { sessionOf } from '../../player/session.ts';
import { Boundary } from '../../shell/boundary.tsx';
import { getEntry } from '../../shell/notebook.ts';
import { loadLab } from '../registry.ts';
import { refreshReportSoon } from './report.ts';
import { walkInputOf } from './state.ts';
import { Toolbar } from './toolbar.tsx';
import { WORDS } from './words.ts';

const ICONS = { walk: Footprints, workshop: Wrench, site: Network, compare: Columns2 };
type ViewId = keyof typeof ICONS;

// The editor is large, and the lab opens without it.
const VIEWS = {
  workshop: lazy(() => import('./workshop-view.tsx')),
  site: lazy(() => import('./site-view.tsx')),
  compare: lazy(() => import('./compare-view.tsx')),
};

export function SeoPage(): ReactNode {
  const words = useWords(WORDS);
  const session = sessionOf(use(loadLab('seo')));
  const [view, setView] = useState<ViewId>('walk');
  useEffect(refreshReportSoon, []);

  const show = (id: ViewId): void => {
    const workshop = getEntry(workshopEntry);
    // Coming from the workshop, the walk-through is of the student's site as it now is.
    if (id === 'walk' && view !== 'walk' && workshop) {
      session.changeParam('fixed', false);
      session.applyInput(walkInputOf(workshop));
    }
    setView(id);
  };
  const View = view === 'walk' ? undefined : VIEWS[view];
  return (
    <>
      <div className="seo-top">
        <div className="button-group" role="group" aria-label={words.viewsLabel}>
          {(Object.keys(ICONS) as ViewId[]).map((id) => (
            <Button key={id} icon={ICONS[id]} aria-pressed={id === view} onClick={() => show(id)}>
              {words.views[id]}
            </Button>
          ))}
        </div>
        <Toolbar isBrief={!View} onOpen={() => setView('workshop')} />
        {!View && (
          <Button look="primary" icon={ArrowRight} onClick={() => show('workshop')}>
            {words.toWorkshop}
          </Button>
        )}
      </div>
      <Boundary key={view}>
        <Suspense fallback={<Loading />}>{View ? <View /> : <Player session={session} />}</Suspense>
      </Boundary>
    </>
  );
}
