import { InputError } from '../../shared/errors.ts';
import type { LabId } from '../../shared/routes.ts';
import type { AlgorithmView, Family, Lab } from './lab.ts';

const modules = import.meta.glob<Lab>('./*/index.ts', { import: 'default' });
const loading = new Map<LabId, Promise<Lab>>();

/** Each lab's code is loaded when it is first opened. The promise is the same every time, as React's `use` needs. */
export function loadLab(id: LabId): Promise<Lab> {
  const lab = loading.get(id) ?? modules[`./${id}/index.ts`]();
  loading.set(id, lab);
  return lab;
}

export interface Located {
  lab: Lab;
  family: Family;
  view: AlgorithmView;
}

export function findAlgorithm(lab: Lab, id: string): Located | undefined {
  for (const family of lab.families) {
    const view = family.views.find(({ algorithm }) => algorithm.id === id);
    if (view) return { lab, family, view };
  }
  return undefined;
}

export function locate(lab: Lab, id: string): Located {
  const located = findAlgorithm(lab, id);
  if (located) return located;
  throw new InputError({ zh: `这个版本没有算法“${id}”。`, en: `This version has no algorithm named “${id}”.` });
}
