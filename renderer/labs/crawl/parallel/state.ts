import type { Download, ParallelChange, parallelDynamic } from '../../../../shared/labs/crawl/parallel.ts';
import type { FrameOf } from '../../lab.ts';

export type ParallelFrame = FrameOf<typeof parallelDynamic, ParallelChange>;

export function initial(): ParallelChange {
  return { time: 0, downloads: 0, deliveries: 0, messages: 0, queues: [] };
}

/** Every step carries the whole state, since the schedule itself is in the scene. */
export function apply(state: ParallelChange, change: ParallelChange): void {
  Object.assign(state, change);
}

export function downloadsSoFar({ scene, state }: ParallelFrame): Download[] {
  return scene.downloads.slice(0, state.downloads);
}

/** Under a coordinator there are no partitions, so no mode, and all spiders draw on one queue. */
export function sharesQueue({ params }: ParallelFrame): boolean {
  return !('mode' in params);
}
