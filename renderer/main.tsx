import { createRoot } from 'react-dom/client';
import { listenToMain } from './shell/api.ts';
import { App } from './shell/app.tsx';
import { loadNotebook } from './shell/notebook.ts';
import { followMain } from './shell/notices.ts';

listenToMain();
followMain();
createRoot(document.getElementById('root')!).render(<App />);
// The first screen needs no engine, so there it starts only after the paint.
if (['', '#/'].includes(location.hash)) requestIdleCallback(() => void loadNotebook(), { timeout: 500 });
else void loadNotebook();
