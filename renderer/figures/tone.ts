/**
 * A colour means the same in every lab. Put `tone-<name>` on an element, and it and its children get `--tone` (lines),
 * `--tone-fill`, `--tone-ink` (text), `--tone-dash`, `--tone-border` and `--tone-weight`. Each tone also has its own
 * outline, so that a figure printed in grey still reads.
 */
export const TONES = ['current', 'waiting', 'done', 'rejected', 'marked', 'idle'] as const;
export type Tone = (typeof TONES)[number];

/** Colours for things that are merely different, such as chart series or sites. Pair each with its dash or a label. */
export const SERIES_COUNT = 8;

export function seriesColour(index: number): string {
  return `var(--series-${index % SERIES_COUNT})`;
}

const DASHES = ['none', '7 4', '2 3', '10 3 2 3', '4 4', '14 4', '1 5', '8 3 2 3 2 3'];

export function seriesDash(index: number): string {
  return DASHES[index % DASHES.length];
}
