import { createRoot } from 'react-dom/client';
import { listenToMain } from './shell/api.ts';
import { App } from './shell/app.tsx';
import { loadNotebook } from './shell/notebook.ts';
import { followMain } from './shell/notices.ts';

listenToMain();
followMain();
createRoot(document.getElementById('root')!).render(<App />);
void loadNotebook();
