import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Inspection } from '../../../shared/api/seo.ts';
import { splitKeywords, type Settings } from '../../../shared/labs/seo/model.ts';
import type { WalkInput } from '../../../shared/labs/seo/walk.ts';
import { Button } from '../../controls/button.tsx';
import { TextField } from '../../controls/fields.tsx';
import { useWords } from '../../locales/language.ts';
import type { FormProps } from '../lab.ts';
import { changeSettings, getWorkshop } from './state.ts';
import { WORDS } from './words.ts';

interface SettingsProps {
  settings: Settings;
  change: (changed: Partial<Settings>) => void;
  found?: Pick<Inspection, 'suggestions' | 'admin'>;
}

export function SettingsFields({ settings, change, found }: SettingsProps): ReactNode {
  const words = useWords(WORDS);
  const chosen = splitKeywords(settings.keywords);
  const field = (name: keyof Settings, width: number, placeholder?: string): ReactNode => (
    <TextField
      {...{ name, width, placeholder }}
      label={words[name]}
      value={settings[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <>
      {field('keywords', 210, words.keywordsHint)}
      {found && (
        <div className="seo-suggestions" role="group" aria-label={words.suggestions}>
          {found.suggestions
            .filter((word) => !chosen.includes(word))
            .map((word) => (
              <Button
                key={word}
                look="quiet"
                icon={Plus}
                label={words.addKeyword(word)}
                onClick={() => change({ keywords: [...chosen, word].join('，') })}
              >
                {word}
              </Button>
            ))}
        </div>
      )}
      {field('admin', 110, found?.admin.map((path) => `/${path}`).join(', ') || '/admin/')}
      {field('address', 150, words.addressHint)}
    </>
  );
}

export function WalkForm({ input, change }: FormProps<WalkInput>): ReactNode {
  const edit = (changed: Partial<Settings>): void => {
    change({ ...input, settings: { ...input.settings, ...changed } });
    // What is typed here about the workshop's own site need not be typed again there.
    if (input.copy.version === getWorkshop().copy.version) changeSettings(changed);
  };
  return <SettingsFields settings={input.settings} change={edit} />;
}
