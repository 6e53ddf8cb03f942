import { z } from 'zod';

/** The window that pages are laid out in, for measuring and for showing alike. */
export const SCREEN = { width: 1024, height: 700 };
export const MAX_BOXES = 20_000;

const rectSchema = z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() });
export type Rect = z.infer<typeof rectSchema>;

/** An element or a run of text as it was laid out. The first is the page itself, and parents come before children. */
export const boxSchema = rectSchema.extend({
  stamp: z.string(),
  parent: z.number().int(),
  tag: z.string(),
  inline: z.boolean(),
  /** Empty where it paints none. */
  background: z.string(),
  fontSize: z.number(),
  /** A line is drawn along its edge. */
  ruled: z.boolean(),
  /** The start of a run of text. Empty for an element. */
  text: z.string(),
});
export type Box = z.infer<typeof boxSchema>;
