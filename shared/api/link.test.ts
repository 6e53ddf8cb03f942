import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { InputError } from '../errors.ts';
import { defineCall } from './call.ts';
import { handleCall } from './handler.ts';
import { openLink } from './link.ts';

const count = defineCall({
  name: 'test.count',
  runsIn: 'engine',
  input: z.object({ to: z.number() }),
  event: z.number(),
  output: z.string(),
});

function connect(work) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const channel = (port) => ({
    post: (message) => port.postMessage(message),
    on: (receive) => port.on('message', receive),
  });
  openLink(channel(port2), ({ payload }, signal, emit) => handleCall(count, work).invoke(payload, signal, emit));
  return openLink(channel(port1));
}

test('events arrive in order, before the answer', async () => {
  const link = connect(({ to }, _, emit) => Array.from({ length: to }, (_, index) => emit(index)).length.toString());
  const seen = [];
  seen.push(await link.call(count, { to: 3 }, { onEvent: (event) => seen.push(event) }));
  expect(seen).toEqual([0, 1, 2, '3']);
});

test('a wrong payload never reaches the handler, and a wrong answer never reaches the caller', async () => {
  const link = connect(() => 7);
  await expect(link.call(count, { to: 'x' })).rejects.toMatchObject({ failure: { kind: 'input', field: 'to' } });
  await expect(link.call(count, { to: 1 })).rejects.toBeInstanceOf(z.ZodError);
});

test('an input error keeps its words and its field', async () => {
  const text = { zh: '错', en: 'wrong' };
  const link = connect(() => Promise.reject(new InputError(text, 'url')));
  await expect(link.call(count, { to: 1 })).rejects.toMatchObject({ failure: { kind: 'input', text, field: 'url' } });
});

test('cancelling reaches the handler, and closing fails the calls that wait', async () => {
  const link = connect((_, signal) => once(signal, 'abort').then(() => signal.throwIfAborted()));
  const controller = new AbortController();
  const cancelled = link.call(count, { to: 1 }, { signal: controller.signal });
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ failure: { kind: 'cancelled' } });
  const waiting = link.call(count, { to: 1 });
  link.close({ kind: 'internal', text: { zh: '', en: 'gone' } });
  await expect(waiting).rejects.toThrow('gone');
});
