import { CircleAlert } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { PAGE_NAMES, type LabId, type PageId } from '../../shared/routes.ts';
import { Button } from '../controls/button.tsx';
import { Loading, Placeholder } from '../controls/placeholder.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { Boundary } from './boundary.tsx';
import { Home } from './home.tsx';
import { Navigation } from './navigation.tsx';
import { useNotebook } from './notebook.ts';
import { changeNotebook, saveNotebookAs } from './notices.ts';
import { LeavePresenting } from './presenting.tsx';
import { usePage } from './route.ts';
import { Toasts } from './toasts.tsx';
import { shellWords } from './words.ts';

const LabPage = lazy(() => import('../player/lab-page.tsx'));

function Page({ page }: { page: PageId }): ReactNode {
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
  if (page === 'home') return <Home />;
  if (!loaded) return <Loading />;
  return <LabPage id={page as LabId} />;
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

export function App(): ReactNode {
  const page = usePage();
  const { title } = useWords(shellWords);
  useEffect(() => void (document.title = title), [title]);
  return (
    <div className="app">
      <Navigation />
      <main>
        <h1 className="visually-hidden">{useWords(PAGE_NAMES[page])}</h1>
        <SaveWarning />
        <Boundary key={page}>
          <Suspense fallback={<Loading />}>
            <Page page={page} />
          </Suspense>
        </Boundary>
      </main>
      <LeavePresenting />
      <Toasts />
    </div>
  );
}
