import type { Call } from '../../shared/api/call.ts';
import { handleCall, type Handler } from '../../shared/api/handler.ts';
import type { EngineContext } from './context.ts';

export type EngineHandler = Handler<EngineContext>;

/**
 * An area lists its handlers as `export const handlers`: in `<area>/calls.ts` those that run in the engine's own
 * thread, and in `<area>/jobs.ts` those that run in a worker.
 */
export const handle: <Input, Output, Event>(
  call: Call<Input, Output, Event>,
  work: (
    input: Input,
    context: EngineContext,
    emit: (event: Event) => void,
  ) => NoInfer<Output> | Promise<NoInfer<Output>>,
) => EngineHandler = handleCall;
