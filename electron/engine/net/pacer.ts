import { setTimeout as sleep } from 'node:timers/promises';

/** A server that asks for a longer wait is left alone. */
const MAX_WAIT_MS = 120_000;

/** Spaces out the requests to one host. */
export class Pacer {
  #lastEnd = Number.NEGATIVE_INFINITY;
  #heldUntil = 0;
  #line: Promise<unknown> = Promise.resolve();

  /** No request starts for this long. */
  hold(milliseconds: number): void {
    this.#heldUntil = Math.max(this.#heldUntil, performance.now() + milliseconds);
  }

  /**
   * With a gap, requests go one at a time, each that long after the end of the last. Gives nothing, and sends nothing,
   * if the wait would be too long.
   */
  send<Result>(gapMs: number, signal: AbortSignal, work: () => Promise<Result>): Promise<Result | undefined> {
    if (gapMs === 0) return this.#whenDue(gapMs, signal, work);
    const sent = this.#line.then(() => this.#whenDue(gapMs, signal, work));
    this.#line = sent.then(ignore, ignore);
    return sent;
  }

  async #whenDue<Result>(gapMs: number, signal: AbortSignal, work: () => Promise<Result>): Promise<Result | undefined> {
    for (;;) {
      signal.throwIfAborted();
      const wait = Math.max(this.#lastEnd + gapMs, this.#heldUntil) - performance.now();
      if (wait <= 0) break;
      if (wait > MAX_WAIT_MS) return undefined;
      await sleep(wait, undefined, { signal });
    }
    const result = await work();
    this.#lastEnd = performance.now();
    return result;
  }
}

function ignore(): void {}
