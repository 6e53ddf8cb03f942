import { CircleAlert } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type DragEvent, type ReactNode } from 'react';
import { PAGE_NAMES, type PageId } from '../../shared/routes.ts';
import { Button } from '../controls/button.tsx';
import { Loading, Placeholder } from '../controls/placeholder.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { Boundary } from './boundary.tsx';
import { Home } from './home.tsx';
import { Navigation } from './navigation.tsx';
import { useNotebook } from './notebook.ts';
import { changeNotebook, saveNotebookAs } from './notices.ts';
import { LeavePresenting } from './presenting.tsx';
import { navigate, usePage } from './route.ts';
import { TaskDialog } from './task-dialog.tsx';
import { showFailure, Toasts } from './toasts.tsx';
import { shellWords } from './words.ts';

const LabPage = lazy(() => import('../player/lab-page.tsx'));
const ReportPage = lazy(() => import('../report/report-page.tsx'));
const TeacherPage = lazy(() => import('../teacher/teacher-page.tsx'));
const Tour = lazy(() => import('../learn/tour.tsx'));

function Page({ page, onTour }: { page: PageId; onTour: () => void }): ReactNode {
  const words = useWords(shellWords);
  const language = useLanguage();
  const loaded = useNotebook((notebook) => notebook.loaded);
  const failure = useNotebook((notebook) => (notebook.loaded ? undefined : notebook.failure));
  if (failure) {
    return (
      <Placeholder icon={CircleAlert} title={words.cannotOpen} problem>
        <p>{failure.text[language]}</p>
        <div className="row">
          <Button onClick={() => changeNotebook({ how: 'open' })}>{words.openAnother}</Button>
          <Button onClick={() => changeNotebook({ how: 'new' })}>{words.createNew}</Button>
        </div>
      </Placeholder>
    );
  }
  if (page === 'home') return <Home onTour={onTour} />;
  if (!loaded) return <Loading />;
  if (page === 'report') return <ReportPage />;
  if (page === 'teacher') return <TeacherPage />;
  return <LabPage id={page} />;
}

function SaveWarning(): ReactNode {
  const words = useWords(shellWords);
  const language = useLanguage();
  const failure = useNotebook((notebook) => (notebook.loaded ? notebook.failure : undefined));
  return (
    failure && (
      <div className="banner problem" role="alert">
        <span>{failure.text[language]}</span>
        <Button onClick={saveNotebookAs}>{words.saveAs}</Button>
      </div>
    )
  );
}

function allowFiles(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

function dropFiles(event: DragEvent, page: PageId): void {
  const files = [...event.dataTransfer.files];
  if (files.length === 0 || event.isDefaultPrevented() || !useNotebook.getState().loaded) return;
  event.preventDefault();
  import('./drop.ts').then(({ takeDropped }) => takeDropped(files, page)).catch(showFailure);
}

export function App(): ReactNode {
  const page = usePage();
  const { title } = useWords(shellWords);
  useEffect(() => void (document.title = title), [title]);
  const [touring, setTouring] = useState(false);
  const startTour = (): void => {
    setTouring(true);
    navigate('crawl');
  };
  return (
    <div className="app" onDragOver={allowFiles} onDrop={(event) => dropFiles(event, page)}>
      <Navigation />
      <main>
        <h1 className="visually-hidden">{useWords(PAGE_NAMES[page])}</h1>
        <SaveWarning />
        <Suspense>{touring && <Tour onEnd={() => setTouring(false)} />}</Suspense>
        <Boundary key={page}>
          <Suspense fallback={<Loading />}>
            <Page page={page} onTour={startTour} />
          </Suspense>
        </Boundary>
      </main>
      <LeavePresenting />
      <TaskDialog />
      <Toasts />
    </div>
  );
}
