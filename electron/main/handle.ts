import type { Call } from '../../shared/api/call.ts';
import { findHandler, handleCall, type Handler } from '../../shared/api/handler.ts';
import type { Serve } from '../../shared/api/link.ts';

export interface MainContext {
  signal: AbortSignal;
}

/** An area lists the calls that main handles as `export const handlers` in `main/<area>/calls.ts`. */
export const handle: <Input, Output, Event>(
  call: Call<Input, Output, Event>,
  work: (
    input: Input,
    context: MainContext,
    emit: (event: Event) => void,
  ) => NoInfer<Output> | Promise<NoInfer<Output>>,
) => Handler<MainContext> = handleCall;

const calls = import.meta.glob<{ handlers: Handler<MainContext>[] }>('./*/calls.ts');

export const serveMain: Serve = async ({ name, payload }, signal, emit) => {
  const handler = await findHandler(calls, (area) => `./${area}/calls.ts`, name);
  return handler.invoke(payload, { signal }, emit);
};
