import { InputError } from './errors.ts';
import type { Localised } from './words.ts';

export type ParamValue = number | string | boolean;

interface Setting<Value> {
  label: Localised;
  initial: Value;
  /** Shown under 更多设置 rather than in the bar above the picture. */
  advanced?: boolean;
}

export interface NumberParam extends Setting<number> {
  kind: 'integer' | 'slider';
  min: number;
  max: number;
  step: number;
}

export interface ChoiceParam<Option extends string = string> extends Setting<Option> {
  kind: 'choice';
  options: Record<Option, Localised>;
}

export interface ToggleParam extends Setting<boolean> {
  kind: 'toggle';
}

/** One declaration gives a setting its control, its validation and its place in a figure's caption. */
export type Param = NumberParam | ChoiceParam | ToggleParam;
export type Params = Record<string, Param>;
export type ValuesOf<Declared extends Params> = { [Name in keyof Declared]: Declared[Name]['initial'] };

export function integer(param: Omit<NumberParam, 'kind' | 'step'>): NumberParam {
  return { kind: 'integer', step: 1, ...param };
}

export function slider(param: Omit<NumberParam, 'kind'>): NumberParam {
  return { kind: 'slider', ...param };
}

export function choice<Option extends string>(
  param: Setting<NoInfer<Option>> & { options: Record<Option, Localised> },
): ChoiceParam<Option> {
  return { kind: 'choice', ...param };
}

export function toggle(param: Setting<boolean>): ToggleParam {
  return { kind: 'toggle', ...param };
}

/** Reads a number as people type it, full-width digits included. NaN when it is not one. */
export function readNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim().replace('。', '.').replace('−', '-');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

function readNumberParam(param: NumberParam, given: ParamValue, field: string): number {
  const value = typeof given === 'number' ? given : readNumber(String(given));
  const whole = param.kind === 'integer';
  if (value >= param.min && value <= param.max && (!whole || Number.isInteger(value))) return value;
  const { label, min, max } = param;
  throw new InputError(
    {
      zh: `“${label.zh}”应是 ${min} 到 ${max} 之间的${whole ? '整数' : '数'}，不能是“${given}”。`,
      en: `${label.en} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not “${given}”.`,
    },
    field,
  );
}

/** Checks one setting as it was typed, in the window or on the command line. */
export function readParam<Declared extends Param>(
  param: Declared,
  given: ParamValue,
  field: string,
): Declared['initial'];
export function readParam(param: Param, given: ParamValue, field: string): ParamValue {
  if (param.kind === 'toggle') return given === true;
  if (param.kind !== 'choice') return readNumberParam(param, given, field);
  const options = Object.keys(param.options);
  const option = options.find((name) => name.toLowerCase() === String(given).toLowerCase());
  if (option !== undefined) return option;
  throw new InputError(
    {
      zh: `“${param.label.zh}”只能是 ${options.join('、')} 之一，不能是“${given}”。`,
      en: `${param.label.en} must be one of ${options.join(', ')}, not “${given}”.`,
    },
    field,
  );
}

/** Checks every declared setting, fills in those left out and drops the rest. */
export function readParams<Declared extends Params>(
  declared: Declared,
  given: Record<string, ParamValue | undefined> = {},
): ValuesOf<Declared> {
  const entries = Object.entries(declared).map(([name, param]) => [
    name,
    readParam(param, given[name] ?? param.initial, name),
  ]);
  return Object.fromEntries(entries) as ValuesOf<Declared>;
}
