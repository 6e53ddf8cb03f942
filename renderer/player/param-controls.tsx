import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Param, Params, ParamValue } from '../../shared/params.ts';
import { Checkbox, Select, Slider, TextField } from '../controls/fields.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { playerWords } from './words.ts';

const DIGIT_WIDTH = 9;

interface ParamControlProps {
  name: string;
  param: Param;
  value: ParamValue;
  onChange: (value: ParamValue) => void;
}

function ParamControl({ name, param, value, onChange }: ParamControlProps): ReactNode {
  const language = useLanguage();
  const field = { name, label: param.label[language], onChange };
  switch (param.kind) {
    case 'toggle':
      return <Checkbox {...field} value={value === true} />;
    case 'slider':
      return <Slider {...field} min={param.min} max={param.max} step={param.step} value={Number(value)} />;
    case 'integer':
      // Plain text, so that whatever is typed gets a message and is not silently dropped.
      return <TextField {...field} width={26 + DIGIT_WIDTH * String(param.max).length} value={String(value)} />;
    case 'choice': {
      const options = Object.entries(param.options).map(([option, label]) => ({
        value: option,
        label: label[language],
      }));
      return <Select {...field} options={options} value={String(value)} />;
    }
  }
}

interface ParamControlsProps {
  params: Params;
  values: Record<string, ParamValue>;
  onChange: (name: string, value: ParamValue) => void;
  /** Puts every setting under 更多设置, where there is no room for a row of them. */
  folded?: boolean;
}

export function ParamControls({ params, values, onChange, folded = false }: ParamControlsProps): ReactNode {
  const { moreSettings } = useWords(playerWords);
  const controls = (advanced: boolean): ReactNode[] =>
    Object.entries(params)
      .filter(([, param]) => (folded || Boolean(param.advanced)) === advanced)
      .map(([name, param]) => (
        <ParamControl
          key={name}
          name={name}
          param={param}
          value={values[name] ?? param.initial}
          onChange={(value) => onChange(name, value)}
        />
      ));
  const hidden = controls(true);
  return (
    <>
      {controls(false)}
      {hidden.length > 0 && (
        <DialogTrigger>
          <Button className="button plain icon-only" aria-label={moreSettings}>
            <SlidersHorizontal />
          </Button>
          <Popover className="popover" placement="bottom end">
            <Dialog className="settings" aria-label={moreSettings}>
              {hidden}
            </Dialog>
          </Popover>
        </DialogTrigger>
      )}
    </>
  );
}
