import type { MouseEvent } from 'react';

/** Where the pointer is inside the element that listens, in that element's own pixels. The stage may be zoomed. */
export function pointerIn({ clientX, clientY, currentTarget }: MouseEvent): { x: number; y: number } {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / currentTarget.currentCSSZoom, y: (clientY - top) / currentTarget.currentCSSZoom };
}
