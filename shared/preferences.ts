import { z } from 'zod';
import { LANGUAGES } from './words.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/** What belongs to this computer rather than to a notebook. */
export const preferencesSchema = z.object({
  language: z.enum(LANGUAGES).catch('zh'),
  theme: z.enum(THEMES).catch('system'),
  route: z.string().catch('#/'),
  /** Paths of notebooks, the open one first. */
  notebooks: z.array(z.string()).catch([]),
});
export type Preferences = z.infer<typeof preferencesSchema>;
