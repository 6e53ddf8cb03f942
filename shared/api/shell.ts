import { z } from 'zod';
import { THEMES } from '../preferences.ts';
import { LANGUAGES } from '../words.ts';
import { bytesSchema, defineCall } from './call.ts';

export const setPreferences = defineCall({
  name: 'shell.setPreferences',
  runsIn: 'main',
  input: z.object({ language: z.enum(LANGUAGES), theme: z.enum(THEMES), route: z.string() }).partial(),
  output: z.void(),
});

/** The window's answer to being closed: it goes only when its writing is saved, or the student gives that up. */
export const answerClosing = defineCall({
  name: 'shell.answerClosing',
  runsIn: 'main',
  input: z.object({ saved: z.boolean() }),
  output: z.void(),
});

const plainName = z.string().regex(/^\w[\w.-]*$/);

/** A file that goes into a folder beside the one being saved, such as a picture of a Markdown report. */
export const attachmentSchema = z.object({ folder: plainName, name: plainName, data: bytesSchema });
export type Attachment = z.infer<typeof attachmentSchema>;

/** Asks where to save, and writes the file whole or not at all. Gives the path, or null if the student cancels. */
export const saveFile = defineCall({
  name: 'shell.saveFile',
  runsIn: 'main',
  input: z.object({
    name: z.string(),
    data: z.union([bytesSchema, z.string()]),
    attachments: z.array(attachmentSchema).optional(),
  }),
  output: z.string().nullable(),
});

export const openInBrowser = defineCall({
  name: 'shell.openInBrowser',
  runsIn: 'main',
  input: z.url({ protocol: /^https?$/ }),
  output: z.void(),
});

export const resolveProxy = defineCall({
  name: 'shell.resolveProxy',
  runsIn: 'main',
  input: z.string(),
  output: z.string(),
});
