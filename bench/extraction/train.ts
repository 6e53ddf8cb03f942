// Trains the model of the `combined` extractor: npm run script -- bench/extraction/train.ts --data DIR
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { appPath } from '../../electron/engine/paths.ts';
import { listPages } from '../pages.ts';
import { fitModel, labelPage } from './fit.ts';

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) throw new Error('Give --data DIR, the folder that holds pages.tar.xz.');

const model = fitModel(listPages(data).map(labelPage));
writeFileSync(appPath('electron/algorithms/extract/combined/model.json'), `${JSON.stringify(model)}\n`);
