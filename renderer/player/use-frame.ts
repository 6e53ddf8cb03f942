import { useMemo } from 'react';
import type { Frame } from '../labs/lab.ts';
import type { Trace } from './trace.ts';

/** The same object for as long as the step, the selection and the result stay the same. */
export function useFrame(trace: Trace | undefined, index: number, selected?: string): Frame | undefined {
  const result = trace?.outcome?.result;
  const moment = useMemo(() => trace?.frameAt(index), [trace, index]);
  return useMemo(() => moment && { ...moment, result, selected }, [moment, result, selected]);
}
