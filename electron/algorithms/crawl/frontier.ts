export interface Queued {
  id: number;
  priority: number;
  /** Goes behind everything that is not. */
  isDeferred: boolean;
  /** The frontier's own note of where this is, and −1 when it is not in it. */
  place: number;
}

function precedes(a: Queued, b: Queued): boolean {
  if (a.isDeferred !== b.isDeferred) return b.isDeferred;
  return a.priority === b.priority ? a.id < b.id : a.priority > b.priority;
}

/**
 * The URLs waiting to be fetched: the highest priority first, and among equals the first found. A queue and a stack
 * are both this, with the right priorities. It is a binary heap whose items may change priority.
 */
export class Frontier<Item extends Queued> {
  readonly #heap: Item[] = [];

  get size(): number {
    return this.#heap.length;
  }

  /** In no particular order. */
  get items(): readonly Item[] {
    return this.#heap;
  }

  get first(): Item | undefined {
    return this.#heap[0];
  }

  /** Adds an item, or moves one whose priority has changed. */
  put(item: Item): void {
    if (item.place < 0) item.place = this.#heap.push(item) - 1;
    this.#settle(item);
  }

  remove(item: Item): void {
    if (item.place < 0) return;
    const last = this.#heap.pop() as Item;
    if (last !== item) {
      last.place = item.place;
      this.#settle(last);
    }
    item.place = -1;
  }

  /** The first `count`, in order. Only the top of the heap is looked at. */
  head(count: number): Item[] {
    const head: Item[] = [];
    const edge = this.#heap.slice(0, 1);
    while (head.length < count && edge.length > 0) {
      let best = 0;
      for (let index = 1; index < edge.length; index++) if (precedes(edge[index], edge[best])) best = index;
      const item = edge[best];
      head.push(item);
      edge[best] = edge[edge.length - 1];
      edge.pop();
      const left = item.place * 2 + 1;
      if (left < this.#heap.length) edge.push(this.#heap[left]);
      if (left + 1 < this.#heap.length) edge.push(this.#heap[left + 1]);
    }
    return head;
  }

  #settle(item: Item): void {
    const heap = this.#heap;
    const swapWith = (other: Item): void => {
      [item.place, other.place] = [other.place, item.place];
      heap[other.place] = other;
    };
    while (item.place > 0 && precedes(item, heap[(item.place - 1) >> 1])) swapWith(heap[(item.place - 1) >> 1]);
    for (let left = item.place * 2 + 1; left < heap.length; left = item.place * 2 + 1) {
      const child = left + 1 < heap.length && precedes(heap[left + 1], heap[left]) ? heap[left + 1] : heap[left];
      if (!precedes(child, item)) break;
      swapWith(child);
    }
    heap[item.place] = item;
  }
}
