import { Check, CircleAlert, Languages, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { setPreferences } from '../../shared/api/shell.ts';
import { PAGE_IDS, PAGE_NAMES, routeOf, type PageId } from '../../shared/routes.ts';
import { Button } from '../controls/button.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { call } from './api.ts';
import { Logo, PAGE_ICONS } from './icons.tsx';
import { useNotebook } from './notebook.ts';
import { usePreferences } from './notices.ts';
import { usePage } from './route.ts';
import { shellWords } from './words.ts';

function PageLink({ page }: { page: PageId }): ReactNode {
  const Icon = PAGE_ICONS[page];
  return (
    <a href={routeOf(page)} aria-current={usePage() === page ? 'page' : undefined} draggable={false}>
      <Icon />
      {useWords(PAGE_NAMES[page])}
    </a>
  );
}

function SaveStatus(): ReactNode {
  const words = useWords(shellWords);
  const status = useNotebook(({ loaded, failure, saved }) =>
    failure ? 'notSaved' : !loaded ? 'loading' : saved ? 'saved' : 'saving',
  );
  const path = usePreferences((preferences) => preferences.notebooks[0]);
  return (
    <span className={`save-status ${status}`} title={path} data-save-status={status}>
      {status === 'notSaved' ? <CircleAlert /> : <Check />}
      {words[status]}
    </span>
  );
}

function toggleTheme(): void {
  void call(setPreferences, { theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark' });
}

export function Navigation(): ReactNode {
  const words = useWords(shellWords);
  const other = useLanguage() === 'zh' ? 'en' : 'zh';
  return (
    <nav className="navigation" aria-label={words.navigation}>
      <div className="brand">
        <Logo />
        <div>
          <b>SpiderLab</b>
          <small>{words.subtitle}</small>
        </div>
      </div>
      <PageLink page="home" />
      <hr />
      {PAGE_IDS.map((page) => (
        <PageLink key={page} page={page} />
      ))}
      <hr />
      <PageLink page="teacher" />
      <div className="navigation-foot">
        <SaveStatus />
        <Button
          look="quiet"
          icon={Languages}
          label={words.otherLanguage}
          onClick={() => void call(setPreferences, { language: other })}
        />
        <Button look="quiet" icon={SunMoon} label={words.theme} onClick={toggleTheme} />
      </div>
    </nav>
  );
}
