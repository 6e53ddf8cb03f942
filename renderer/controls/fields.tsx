import type { ReactNode } from 'react';
import { formatNumber } from '../locales/format.ts';
import { useWords } from '../locales/language.ts';
import { Field, type FieldProps } from './field.tsx';

interface ValueProps<Value> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps extends ValueProps<string> {
  placeholder?: string;
}

export function TextField({ value, onChange, placeholder, ...field }: TextProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          type="text"
          value={value}
          placeholder={placeholder}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** With one row, it looks like a text field and opens up while it has the focus and holds more than a line. */
export function TextArea({
  value,
  onChange,
  placeholder,
  rows = 1,
  ...field
}: TextProps & { rows?: number }): ReactNode {
  const lines = value.trim().split('\n').length;
  const lineCount = useWords({ zh: `共 ${lines} 行`, en: `${lines} lines` });
  return (
    <Field {...field}>
      {(control) => (
        <>
          {' '}
          <textarea
            {...control}
            className={rows === 1 ? 'one-row' : undefined}
            rows={rows}
            value={value}
            placeholder={placeholder}
            onChange={(event) => onChange(event.target.value)}
          />
          {rows === 1 && lines > 1 && <span className="line-count">{lineCount}</span>}
        </>
      )}
    </Field>
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  group?: string;
}

export function Select<Value extends string>(props: ValueProps<Value> & { options: Option<Value>[] }): ReactNode {
  const { value, onChange, options, ...field } = props;
  const list = (some: Option[]): ReactNode =>
    some.map((option) => (
      <option key={option.value} value={option.value}>
        {option.label}
      </option>
    ));
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {[...Map.groupBy(options, (option) => option.group)].map(([group, some]) =>
            group === undefined ? (
              list(some)
            ) : (
              <optgroup key={group} label={group}>
                {list(some)}
              </optgroup>
            ),
          )}
        </select>
      )}
    </Field>
  );
}

export function Slider(props: ValueProps<number> & { min: number; max: number; step: number }): ReactNode {
  const { value, onChange, min, max, step, width = 140, ...field } = props;
  return (
    <Field width={width} {...field}>
      {(control) => (
        <>
          <input
            {...control}
            {...{ min, max, step, value }}
            type="range"
            onChange={(event) => onChange(event.target.valueAsNumber)}
          />
          <span className="slider-value">{formatNumber(value)}</span>
        </>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
}: Pick<ValueProps<boolean>, 'label' | 'value' | 'onChange'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
