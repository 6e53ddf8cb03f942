import { z } from 'zod';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing in both languages, Chinese first. */
export type Localised<Text = string> = Record<Language, Text>;

export const localisedSchema = z.object({ zh: z.string(), en: z.string() });

/** The Chinese words set the shape, so a missing or extra English entry is a type error. */
export function defineWords<Words>(words: { zh: Words; en: NoInfer<Words> }): Localised<Words> {
  return words;
}
