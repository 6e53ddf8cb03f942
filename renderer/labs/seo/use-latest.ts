import { useEffect, useEffectEvent, useState } from 'react';
import type { Call, Progress } from '../../../shared/api/call.ts';
import { toFailure, type Failure } from '../../../shared/errors.ts';
import { call } from '../../shell/api.ts';

const PAUSE_MS = 150;

interface Latest<Input, Output> {
  /** The last good answer, with the input that gave it. */
  answered?: { input: Input; value: Output };
  failure?: Failure;
  progress?: Progress;
  loading: boolean;
}

/**
 * Like `useCall`, but lets a call finish before it makes the next. Cancelling would end the worker, and with it the
 * parsed pages that make the audit after each key quick.
 */
export function useLatest<Input, Output>(declared: Call<Input, Output, Progress>, input: Input): Latest<Input, Output> {
  const key = JSON.stringify(input);
  const [state, setState] = useState<Omit<Latest<Input, Output>, 'loading'> & { key?: string; busy?: boolean }>({});
  const ask = useEffectEvent(() => {
    setState((old) => ({ ...old, busy: true }));
    call(declared, input, { onEvent: (progress) => setState((old) => ({ ...old, progress })) }).then(
      (value) => setState({ key, answered: { input, value } }),
      (error) => setState(({ answered }) => ({ key, answered, failure: toFailure(error) })),
    );
  });
  const isDue = !state.busy && state.key !== key;
  const pause = state.key === undefined ? 0 : PAUSE_MS;
  useEffect(() => {
    const timer = isDue ? setTimeout(ask, pause) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, key, pause]);
  return { ...state, loading: state.key !== key };
}
