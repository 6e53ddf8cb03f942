import { parseInput } from '../errors.ts';
import type { Call } from './call.ts';

export interface Handler<Context> {
  name: string;
  invoke: (payload: unknown, context: Context, emit: (event: unknown) => void) => Promise<unknown>;
}

/** Ties a function to a call. The payload is validated before the function sees it. */
export function handleCall<Context, Input, Output, Event>(
  call: Call<Input, Output, Event>,
  work: (input: Input, context: Context, emit: (event: Event) => void) => NoInfer<Output> | Promise<NoInfer<Output>>,
): Handler<Context> {
  return {
    name: call.name,
    invoke: async (payload, context, emit) => work(parseInput(call.input, payload), context, emit),
  };
}

type HandlerModules<Context> = Record<string, () => Promise<{ handlers: Handler<Context>[] }>>;

/** Loads only the module of the call's area, so that start-up pays for none of them. */
export async function findHandler<Context>(
  modules: HandlerModules<Context>,
  fileOf: (area: string) => string,
  name: string,
): Promise<Handler<Context>> {
  const module = await modules[fileOf(name.split('.')[0])]?.();
  const handler = module?.handlers.find((candidate) => candidate.name === name);
  if (!handler) throw new Error(`No handler for ${name}`);
  return handler;
}
