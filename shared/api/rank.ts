import { z } from 'zod';
import { boxSchema } from '../labs/rank/boxes.ts';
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

/** Lays a preview out in a hidden window, and gives what can be seen of it. */
export const measurePage = defineCall({
  name: 'rank.measure',
  runsIn: 'main',
  input: z.string(),
  output: z.array(boxSchema).min(1),
});
