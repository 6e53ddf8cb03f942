import { createBirpc } from 'birpc';
import { CANCELLED, RemoteError, toFailure, type Failure } from '../errors.ts';
import type { Call, Place } from './call.ts';

/** Any two-way message port. */
export interface Channel {
  post: (message: unknown) => void;
  on: (receive: (message: unknown) => void) => void;
}

export interface Request {
  name: string;
  runsIn: Place;
  payload: unknown;
}

export interface CallOptions<Event = unknown> {
  signal?: AbortSignal;
  onEvent?: (event: Event) => void;
}

export type Serve = (request: Request, signal: AbortSignal, emit: (event: unknown) => void) => Promise<unknown>;

export interface Link {
  /** Passes a request on as it is. */
  send: (request: Request, options?: CallOptions) => Promise<unknown>;
  /** Makes a call, and validates what comes back. */
  call: <Input, Output, Event>(
    call: Call<Input, Output, Event>,
    input: NoInfer<Input>,
    options?: CallOptions<NoInfer<Event>>,
  ) => Promise<Output>;
  /** Fails the calls that wait for the other end, and cancels the ones that it asked for. */
  close: (failure: Failure) => void;
}

type Reply = { output: unknown } | { failure: Failure };

interface Peer {
  invoke: (id: number, request: Request) => Promise<Reply>;
  cancel: (id: number) => void;
  emit: (id: number, event: unknown) => void;
}

const serveNothing: Serve = ({ name }) => Promise.reject(new Error(`No handler for ${name}`));

/** Calls with events and cancelling, in both directions. Every pair of processes and threads talks through one. */
export function openLink(channel: Channel, serve: Serve = serveNothing): Link {
  const serving = new Map<number, AbortController>();
  const listeners = new Map<number, CallOptions['onEvent']>();
  let lastId = 0;
  let closedBy: Failure | undefined;

  const own: Peer = {
    async invoke(id, request) {
      const controller = new AbortController();
      serving.set(id, controller);
      try {
        return { output: await serve(request, controller.signal, (event) => void (closedBy ?? peer.emit(id, event))) };
      } catch (error) {
        return { failure: controller.signal.aborted ? CANCELLED : toFailure(error) };
      } finally {
        serving.delete(id);
      }
    },
    cancel: (id) => serving.get(id)?.abort(),
    emit: (id, event) => listeners.get(id)?.(event),
  };
  const peer = createBirpc<Peer, Peer>(own, { ...channel, timeout: -1, eventNames: ['cancel', 'emit'] });

  const send: Link['send'] = async (request, { signal, onEvent } = {}) => {
    if (closedBy || signal?.aborted) throw new RemoteError(closedBy ?? CANCELLED);
    const id = ++lastId;
    // Deferred, because birpc posts a request a moment after it is made, and a cancel must not overtake it.
    const cancel = (): void => void setTimeout(() => closedBy ?? peer.cancel(id));
    listeners.set(id, onEvent);
    signal?.addEventListener('abort', cancel);
    try {
      const reply = await peer.invoke(id, request);
      if ('failure' in reply) throw new RemoteError(reply.failure);
      return reply.output;
    } finally {
      listeners.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  };

  return {
    send,
    async call({ name, runsIn, output, event }, payload, { signal, onEvent } = {}) {
      const relay = (sent: unknown): void => event && onEvent?.(event.parse(sent));
      return output.parse(await send({ name, runsIn, payload }, { signal, onEvent: relay }));
    },
    close(failure) {
      closedBy = failure;
      for (const controller of serving.values()) controller.abort();
      void peer.$rejectPendingCalls(({ reject }) => reject(new RemoteError(failure)));
    },
  };
}
