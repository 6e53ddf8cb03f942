import { z } from 'zod';
import { localisedSchema, type Localised } from './words.ts';

/** Something the user can mend. The window shows it at `field`; the command line exits with status 2. */
export class InputError extends Error {
  readonly text: Localised;
  readonly field: string | undefined;

  constructor(text: Localised, field?: string) {
    super(text.en);
    this.name = 'InputError';
    this.text = text;
    this.field = field;
  }
}

export const failureSchema = z.object({
  kind: z.enum(['input', 'cancelled', 'internal']),
  text: localisedSchema,
  field: z.string().optional(),
});

/** An error as plain data, which survives the trip between processes. */
export type Failure = z.infer<typeof failureSchema>;

export const CANCELLED: Failure = { kind: 'cancelled', text: { zh: '已停止。', en: 'Stopped.' } };

/** A failure that arrived from another process. */
export class RemoteError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.text.en);
    this.name = 'RemoteError';
    this.failure = failure;
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof RemoteError) return error.failure;
  if (error instanceof InputError) return { kind: 'input', text: error.text, field: error.field };
  if (error instanceof Error && error.name === 'AbortError') return CANCELLED;
  const detail = error instanceof Error ? error.message : String(error);
  return { kind: 'internal', text: { zh: `程序出错了：${detail}`, en: `Something went wrong: ${detail}` } };
}

/** Validates a payload on arrival, blaming the first field that is wrong. */
export function parseInput<Value>(schema: z.ZodType<Value>, payload: unknown): Value {
  const parsed = schema.safeParse(payload);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue.path.length > 0 ? String(issue.path[0]) : undefined;
  if (issue.code === 'too_big') {
    throw new InputError(
      { zh: `输入超过了上限（${issue.maximum}）。`, en: `The input is past its limit of ${issue.maximum}.` },
      field,
    );
  }
  const place = issue.path.join('.') || issue.code;
  throw new InputError({ zh: `输入无效（${place}）。`, en: `The input is not valid (${place}).` }, field);
}
