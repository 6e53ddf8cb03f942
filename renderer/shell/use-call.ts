import { useEffect, useEffectEvent, useState } from 'react';
import type { Call } from '../../shared/api/call.ts';
import { toFailure, type Failure } from '../../shared/errors.ts';
import { call } from './api.ts';

export interface Answer<Output> {
  /** The latest answer. It stays while a newer one is on its way. */
  value?: Output;
  failure?: Failure;
  loading: boolean;
}

/** Makes a call whenever its input changes, and cancels the one before. The input is compared as JSON. */
export function useCall<Input, Output, Event>(
  declared: Call<Input, Output, Event>,
  input: NoInfer<Input>,
  enabled = true,
): Answer<Output> {
  const key = enabled ? JSON.stringify([declared.name, input]) : undefined;
  const [answer, setAnswer] = useState<{ key?: string; value?: Output; failure?: Failure }>({});
  const ask = useEffectEvent((signal: AbortSignal) => call(declared, input, { signal }));
  useEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    ask(controller.signal).then(
      (value) => controller.signal.aborted || setAnswer({ key, value }),
      (error) => controller.signal.aborted || setAnswer({ key, failure: toFailure(error) }),
    );
    return () => controller.abort();
  }, [key]);
  return { value: answer.value, failure: answer.failure, loading: enabled && answer.key !== key };
}
