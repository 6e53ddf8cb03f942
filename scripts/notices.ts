import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { CODECS } from './data/image-codecs.ts';

/** Packages, or folders of them, that ship as data rather than as code, which the bundler does not see. */
const DATA_PACKAGES = [
  '@fontsource-variable/noto-sans-sc',
  '@node-rs/jieba',
  'opencc-js',
  'stopwords-iso',
  ...Object.values(CODECS).map(({ folder }) => folder),
];
const BUNDLES = ['dist/renderer', 'dist/node'];

function licenceOf(name: string): string {
  const folder = appPath('node_modules', name);
  const files = readdirSync(folder).filter(
    (file) => /^(third.party.)?licen[cs]e/i.test(file) && !/^licenses$/i.test(file),
  );
  return [`## ${name}`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join('\n\n');
}

/** Gathers the credits and licences of all that the app carries. Electron brings its own. */
export function writeNotices(): void {
  const parts = [
    readFileSync(appPath('docs/credits.md'), 'utf8'),
    ...DATA_PACKAGES.map(licenceOf),
    ...BUNDLES.map((bundle) => readFileSync(appPath(bundle, 'licenses.md'), 'utf8')),
  ];
  writeFileSync(appPath('dist/NOTICES.md'), parts.join('\n\n'));
}
