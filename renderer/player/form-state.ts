import type { FamilyForm, LabForm } from '../../shared/lab-entries.ts';
import { readParams, type ParamValue } from '../../shared/params.ts';
import { RUN_VERSION, type Run } from '../../shared/run.ts';
import type { Example, Family, Lab } from '../labs/lab.ts';
import { findAlgorithm, type Located } from '../labs/registry.ts';

type Settings = Record<string, ParamValue>;

export function chosenAlgorithm(lab: Lab, form: LabForm): Located {
  const [family] = lab.families;
  return findAlgorithm(lab, form.algorithm ?? '') ?? { lab, family, view: family.views[0] };
}

/** Algorithms that declare the very same setting share its value, so switching between them keeps it. */
function paramKey({ family, view }: Located, name: string): string {
  const first = family.views.find(({ algorithm }) => algorithm.params[name] === view.algorithm.params[name])!;
  return `${first.algorithm.id}.${name}`;
}

export function withParams(located: Located, stored: Settings, changed: Settings): Settings {
  const declared = Object.entries(changed).filter(([name]) => name in located.view.algorithm.params);
  return { ...stored, ...Object.fromEntries(declared.map(([name, value]) => [paramKey(located, name), value])) };
}

/** Puts on an example. A setting that any example sets goes back to its default, so that none lingers from the last. */
export function withExample(lab: Lab, family: Family, form: FamilyForm, example: Example): FamilyForm {
  const setByExamples = new Set(family.examples.flatMap(({ params = {} }) => Object.keys(params)));
  let { params } = form;
  for (const view of family.views) {
    const reset = Object.entries(view.algorithm.params).filter(([name]) => setByExamples.has(name));
    const defaults = Object.fromEntries(reset.map(([name, param]) => [name, param.initial]));
    params = withParams({ lab, family, view }, params, { ...defaults, ...example.params });
  }
  return { ...form, example: example.id, params };
}

export function familyForm({ lab, family }: Located, form: LabForm): FamilyForm {
  return form.families[family.id] ?? withExample(lab, family, { params: {} }, family.examples[0]);
}

export const PASSING_EXAMPLE = ':passing';

export function inputOf(family: Family, { example, own, passing }: FamilyForm): unknown {
  if (example === PASSING_EXAMPLE) return passing;
  return family.examples.find(({ id }) => id === example)?.input ?? own ?? family.examples[0].input;
}

/** The algorithm's settings as they were typed. */
export function settingsOf(located: Located, form: FamilyForm): Settings {
  const declared = Object.entries(located.view.algorithm.params);
  return Object.fromEntries(
    declared.map(([name, param]) => [name, form.params[paramKey(located, name)] ?? param.initial]),
  );
}

/** Throws an input error if a setting is not valid. */
export function makeRun({ lab, view }: Located, input: unknown, settings: Settings = {}): Run {
  const { id, params } = view.algorithm;
  return { version: RUN_VERSION, lab: lab.id, algorithm: id, input, params: readParams(params, settings) };
}
