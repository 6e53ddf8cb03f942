import { z } from 'zod';
import { drawingSchema } from '../labs/rank/graph.ts';
import { defineCall } from './call.ts';

const MAX_EDGE_LIST_CHARACTERS = 20_000_000;

/** Reads an edge list that the student typed or imported. `skipped` are the lines taken for a heading. */
export const readDrawing = defineCall({
  name: 'rank.readDrawing',
  runsIn: 'worker',
  input: z.object({ edges: z.string().max(MAX_EDGE_LIST_CHARACTERS) }),
  output: z.object({ drawing: drawingSchema, skipped: z.array(z.string()) }),
});
