import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dictionaryOf } from '../../algorithms/segment/edited-dictionary.ts';
import type { HiddenMarkovModel } from '../../algorithms/segment/hmm.ts';
import { unpack } from '../../algorithms/segment/packed.ts';
import type { PerceptronModel } from '../../algorithms/segment/perceptron.ts';
import type { StatisticsModel, StoredPerceptron } from '../../algorithms/segment/training.ts';
import { appPath } from '../paths.ts';
import { lazy } from './built-in.ts';

export interface Models {
  counts: StatisticsModel;
  hmm: HiddenMarkovModel;
  perceptron: StoredPerceptron;
}

export function modelPath(name: keyof Models): string {
  return appPath('content/models', `segment-${name}.bin.gz`);
}

function load<Name extends keyof Models>(name: Name): Models[Name] {
  return unpack(gunzipSync(readFileSync(modelPath(name))));
}

export const builtInCounts = lazy(() => load('counts'));
export const hiddenMarkovModel = lazy(() => load('hmm'));
export const perceptronModel = lazy((): PerceptronModel => {
  const { seen, ...model } = load('perceptron');
  return { ...model, seenWords: dictionaryOf(seen) };
});
