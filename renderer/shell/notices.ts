import { create } from 'zustand';
import { switchNotebook } from '../../shared/api/notebook.ts';
import { answerClosing, setPreferences } from '../../shared/api/shell.ts';
import type { Notice } from '../../shared/bridge.ts';
import { RemoteError } from '../../shared/errors.ts';
import { preferencesSchema, type Preferences } from '../../shared/preferences.ts';
import { setLanguage } from '../locales/language.ts';
import { call, ENGINE_DIED, onNotice } from './api.ts';
import { flushNotebook, loadNotebook, unsavedEntries, useNotebook } from './notebook.ts';
import { showFailure, showToast } from './toasts.tsx';

export const usePreferences = create<Preferences>(() =>
  preferencesSchema.parse(JSON.parse(new URLSearchParams(location.search).get('preferences') ?? '{}')),
);

type Destination = { how: 'new' | 'open' } | { how: 'recent'; path: string };

async function leaveFor(destination: Destination): Promise<void> {
  // Leaving would drop what could not be saved.
  if (!(await flushNotebook())) throw new RemoteError(useNotebook.getState().failure!);
  await call(switchNotebook, destination);
}

export function changeNotebook(destination: Destination): void {
  leaveFor(destination).catch(showFailure);
}

export function saveNotebookAs(): void {
  flushNotebook()
    .then(() => call(switchNotebook, { how: 'copy', unsaved: unsavedEntries() }))
    .catch(showFailure);
}

function answer(notice: Notice): void {
  switch (notice.type) {
    case 'navigate':
      location.hash = notice.route;
      return;
    case 'preferences':
      usePreferences.setState(notice.preferences);
      return setLanguage(notice.preferences.language);
    case 'open-recent':
      return changeNotebook({ how: 'recent', path: notice.path });
    case 'closing':
      // After the other listeners, which may still have something to save.
      return void Promise.resolve()
        .then(flushNotebook)
        .then((saved) => call(answerClosing, { saved }));
    case 'engine-restarted':
      if (!useNotebook.getState().loaded) void loadNotebook();
      return showToast({ text: ENGINE_DIED.text, problem: true });
    case 'command':
      if (notice.command === 'new-notebook') changeNotebook({ how: 'new' });
      if (notice.command === 'open-notebook') changeNotebook({ how: 'open' });
      if (notice.command === 'save-notebook-as') saveNotebookAs();
  }
}

/** Keeps the window and main in step for as long as the page lives. */
export function followMain(): void {
  setLanguage(usePreferences.getState().language);
  onNotice(answer);
  window.addEventListener('hashchange', () => void call(setPreferences, { route: location.hash }));
}
