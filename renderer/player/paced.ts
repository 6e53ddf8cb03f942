const LEAST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 1000;
// Drawing gets at most about a sixth of the time, and the engine the rest.
const PAUSE_PER_DRAWING = 5;

interface Paced<Value> {
  offer: (value: Value) => void;
  /** Draws at once what is waiting. */
  flush: () => void;
  drop: () => void;
}

/** Draws only the latest value, and the less often the longer a drawing takes. A quick run is drawn just once. */
export function paced<Value>(draw: (value: Value) => void): Paced<Value> {
  let waiting: { value: Value; timer: number } | undefined;
  let pause = LEAST_PAUSE_MS;
  const drop = (): void => {
    clearTimeout(waiting?.timer);
    waiting = undefined;
  };
  const flush = (): void => {
    if (!waiting) return;
    const start = performance.now();
    const { value } = waiting;
    drop();
    draw(value);
    requestAnimationFrame(() =>
      setTimeout(
        () =>
          (pause = Math.min(
            LONGEST_PAUSE_MS,
            Math.max(LEAST_PAUSE_MS, PAUSE_PER_DRAWING * (performance.now() - start)),
          )),
      ),
    );
  };
  return {
    drop,
    flush,
    offer: (value) => void (waiting = { value, timer: waiting?.timer ?? window.setTimeout(flush, pause) }),
  };
}
