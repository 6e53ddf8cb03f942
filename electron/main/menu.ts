import { app, dialog, Menu, nativeTheme, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../../shared/bridge.ts';
import { THEMES } from '../../shared/preferences.ts';
import { PAGE_IDS, PAGE_NAMES, routeOf, type PageId } from '../../shared/routes.ts';
import { LANGUAGES } from '../../shared/words.ts';
import { currentNotebook } from './notebook/location.ts';
import { changePreferences, preferenceChanges, preferences } from './preferences.ts';
import { mainWindow, notify } from './window.ts';
import { mainWords, type MainWords } from './words.ts';

const SEPARATOR: Item = { type: 'separator' };
const LANGUAGE_NAMES = { zh: '简体中文', en: 'English' };
const isMac = process.platform === 'darwin';

function command(label: string, name: Command, accelerator: string): Item {
  return { id: name, label, accelerator, click: () => notify({ type: 'command', command: name }) };
}

function roles(words: MainWords, ...names: (keyof MainWords & Item['role'])[]): Item[] {
  return names.map((role) => ({ role, label: words[role] }));
}

function page(id: PageId, accelerator?: string): Item {
  const label = PAGE_NAMES[id][preferences().language];
  return { label, accelerator, click: () => notify({ type: 'navigate', route: routeOf(id) }) };
}

function fileMenu(words: MainWords): Item[] {
  const recent = preferences().notebooks.slice(1);
  return [
    command(words.newNotebook, 'new-notebook', 'CmdOrCtrl+N'),
    command(words.openNotebook, 'open-notebook', 'CmdOrCtrl+O'),
    {
      id: 'recent',
      label: words.recent,
      enabled: recent.length > 0,
      // A single & would mark a mnemonic.
      submenu: recent.map((path) => ({
        label: path.replaceAll('&', '&&'),
        click: () => notify({ type: 'open-recent', path }),
      })),
    },
    command(words.saveAs, 'save-notebook-as', 'CmdOrCtrl+Shift+S'),
    { label: words.reveal, click: async () => shell.showItemInFolder(await currentNotebook()) },
    SEPARATOR,
    command(words.exportFigure, 'export-figure', 'CmdOrCtrl+E'),
    command(words.copyFigure, 'copy-figure', 'CmdOrCtrl+Shift+C'),
    command(words.addToReport, 'add-to-report', 'CmdOrCtrl+D'),
    ...(isMac ? [] : [SEPARATOR, ...roles(words, 'quit')]),
  ];
}

function viewMenu(words: MainWords): Item[] {
  const radio = (label: string, checked: boolean, click: () => void): Item => ({
    type: 'radio',
    label,
    checked,
    click,
  });
  return [
    {
      label: words.theme,
      submenu: THEMES.map((theme) =>
        radio(words.themes[theme], theme === preferences().theme, () => changePreferences({ theme })),
      ),
    },
    {
      label: words.language,
      submenu: LANGUAGES.map((language) =>
        radio(LANGUAGE_NAMES[language], language === preferences().language, () => changePreferences({ language })),
      ),
    },
    SEPARATOR,
    command(words.present, 'present', 'F5'),
    ...roles(words, 'togglefullscreen', 'zoomIn', 'zoomOut', 'resetZoom'),
  ];
}

function helpMenu(words: MainWords): Item[] {
  const tell = (message: string, detail: string) => () => void dialog.showMessageBox(mainWindow(), { message, detail });
  return [
    { label: words.shortcuts, click: tell(words.shortcuts, words.shortcutList) },
    { label: words.about, click: tell(words.title, `${app.getVersion()} · Electron ${process.versions.electron}`) },
  ];
}

function apply(): void {
  const words = mainWords();
  nativeTheme.themeSource = preferences().theme;
  const labs = PAGE_IDS.map((id, index) => page(id, index < 9 ? `CmdOrCtrl+${index + 1}` : 'CmdOrCtrl+R'));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: words.file, submenu: fileMenu(words) },
      {
        label: words.edit,
        submenu: [...roles(words, 'undo', 'redo'), SEPARATOR, ...roles(words, 'cut', 'copy', 'paste', 'selectAll')],
      },
      { label: words.labs, submenu: [page('home'), SEPARATOR, ...labs, SEPARATOR, page('teacher')] },
      { label: words.view, submenu: viewMenu(words) },
      { label: words.help, submenu: helpMenu(words) },
    ]),
  );
}

/** Keeps the menu, the theme and the window in step with the preferences. */
export function followPreferences(): void {
  apply();
  preferenceChanges.on('change', (changed) => {
    if (Object.keys(changed).every((name) => name === 'route')) return;
    apply();
    notify({ type: 'preferences', preferences: preferences() });
  });
}
