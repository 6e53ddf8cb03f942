import { z } from 'zod';
import { defineAlgorithm } from '../../run.ts';
import { MAX_CODE_CHARACTERS } from '../own-code.ts';
import { crawlInputSchema, crawlParams, type CrawlShapes } from './algorithms.ts';

const input = crawlInputSchema.extend({ code: z.string().max(MAX_CODE_CHARACTERS) });
export type OwnPriorityInput = z.infer<typeof input>;

export const ownPriorityAlgorithm = defineAlgorithm<CrawlShapes>()({
  lab: 'crawl',
  id: 'own-priority',
  input,
  params: crawlParams,
});
