import { z } from 'zod';
import type { Localised } from '../../words.ts';

export const TOPIC_KINDS = ['keywords', 'examples', 'category', 'marked', 'log', 'concepts', 'pattern'] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

/** What must follow a field's name in a wanted page. */
export const FIELD_TYPES = ['text', 'number', 'money', 'date'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export const MAX_TOPIC_CHARACTERS = 2000;
export const MAX_EXAMPLE_PAGES = 30;
export const MAX_ROWS = 30;
export const MAX_WEIGHT = 5;

const phrase = z.string().max(MAX_TOPIC_CHARACTERS);

/** Every way of describing a topic is kept, so that trying another loses nothing. `kind` says which one counts. */
export const topicSchema = z.object({
  kind: z.enum(TOPIC_KINDS),
  keywords: phrase,
  /** URLs as typed. */
  examples: z.string().max(MAX_TOPIC_CHARACTERS * MAX_EXAMPLE_PAGES),
  category: z.string(),
  /** They adjust the keywords. */
  marks: z.array(z.object({ url: z.string(), title: z.string(), wanted: z.boolean() })).max(MAX_EXAMPLE_PAGES),
  /** From an access log. A path is taken to lie on the start URL's host. */
  visits: z.array(z.object({ path: z.string(), count: z.number().min(1) })).max(MAX_EXAMPLE_PAGES),
  concepts: z
    .array(z.object({ name: phrase, synonyms: phrase, weight: z.number().min(-MAX_WEIGHT).max(MAX_WEIGHT) }))
    .max(MAX_ROWS),
  fields: z.array(z.object({ name: phrase, type: z.enum(FIELD_TYPES) })).max(MAX_ROWS),
});
export type TopicDescription = z.infer<typeof topicSchema>;

/** The words of a list as people type it, parted by blanks or any list punctuation. */
export function splitList(typed: string): string[] {
  return typed.split(/[\s,，、;；|｜]+/).filter(Boolean);
}

/** The categories of the practice web's directory, by the topic that its pages are labelled with. */
export const CATEGORIES: ReadonlyMap<string, Localised> = new Map([
  ['phone', { zh: '手机通讯', en: 'Phones' }],
  ['computer', { zh: '电脑配件', en: 'Computer accessories' }],
  ['campus', { zh: '校园教育', en: 'Campus' }],
  ['food', { zh: '美食菜谱', en: 'Recipes' }],
  ['travel', { zh: '旅行户外', en: 'Travel' }],
]);
