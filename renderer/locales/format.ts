import { IntlMessageFormat } from 'intl-messageformat';
import type { Values } from '../../shared/trace.ts';
import type { Language } from '../../shared/words.ts';

const SIGNIFICANT_DIGITS = 4;
const SMALLEST_PLAIN = 1e-4;

/** A number as it is shown everywhere: whole numbers exactly, fractions to four significant digits. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? '–' : value > 0 ? '∞' : '−∞';
  if (Number.isInteger(value)) return String(value);
  if (Math.abs(value) < SMALLEST_PLAIN) return value.toExponential(1);
  return Math.abs(value) >= 1000 ? value.toFixed(0) : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
}

export function formatPercent(share: number, digits = 1): string {
  return `${Number((share * 100).toFixed(digits))}%`;
}

const compiled = new Map<string, IntlMessageFormat>();

/** Fills an ICU message. It throws when a value is missing, which the labs' contract test relies on. */
export function fill(message: string, values: Values | undefined, language: Language): string {
  const key = language + message;
  const format = compiled.get(key) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  compiled.set(key, format);
  const shown = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' && !Number.isInteger(value) ? formatNumber(value) : value,
  ]);
  return String(format.format(Object.fromEntries(shown)));
}
