import { z } from 'zod';

export const MAX_DRAWN_PAGES = 50_000;
export const MAX_DRAWN_LINKS = 250_000;
export const MAX_LOG_CHARACTERS = 20_000_000;

const positionSchema = z.object({ x: z.number(), y: z.number() });

/** A graph that the student drew, typed or imported. A position runs from 0 to 1 across and down the picture. */
export const drawingSchema = z.object({
  pages: z.array(z.object({ name: z.string(), position: positionSchema.optional() })).max(MAX_DRAWN_PAGES),
  links: z
    .array(z.object({ from: z.string(), to: z.string(), weight: z.number().positive().optional() }))
    .max(MAX_DRAWN_LINKS),
});
export type Drawing = z.infer<typeof drawingSchema>;

export const graphInputSchema = z.object({
  /** The crawl to rank. Without one the drawing is ranked; with one, the drawing is kept for later. */
  crawl: z.string().optional(),
  drawing: drawingSchema,
  /** The pages or sites that topic-sensitive PageRank jumps to. */
  topic: z.array(z.string()).optional(),
});
export type GraphInput = z.infer<typeof graphInputSchema>;

export const clicksInputSchema = graphInputSchema.extend({ log: z.string().max(MAX_LOG_CHARACTERS) });
export type ClicksInput = z.infer<typeof clicksInputSchema>;

export interface ScenePage {
  id: string;
  label: string;
  site: string;
  position?: z.infer<typeof positionSchema>;
}

/** Links are parallel lists of page numbers, with no repeats. */
export interface GraphScene {
  pages: ScenePage[];
  from: number[];
  to: number[];
  weights?: number[];
}

export interface RankResult {
  scores: number[];
  best: string;
  rounds: number;
  converged: boolean;
}
