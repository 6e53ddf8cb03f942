import { buildReport, findBorrowed, readStamp, stampPng } from '../../../shared/api/report.ts';
import { handle } from '../handle.ts';
import { borrowedPassages } from './borrowed.ts';
import { build } from './build.ts';
import { momentsIn, stamp } from './png-stamp.ts';

export const handlers = [
  handle(buildReport, ({ format, language }, { notebook }, emit) => build(notebook, format, language, emit)),
  handle(stampPng, ({ png, moments, centimetres }) => stamp(png, moments, centimetres)),
  handle(readStamp, (png) => momentsIn(png)),
  handle(findBorrowed, ({ text, teaching }) => borrowedPassages(text, teaching)),
];
