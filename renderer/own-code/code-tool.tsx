import { Play } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { CODE_LIMITS } from '../../shared/labs/own-code.ts';
import { defineWords, type Localised } from '../../shared/words.ts';
import { Button } from '../controls/button.tsx';
import { CodeEditor } from '../controls/code-editor.tsx';
import { Field } from '../controls/field.tsx';
import type { FormProps, Tool } from '../labs/lab.ts';
import { useLanguage } from '../locales/language.ts';
import './code-tool.css';

const { callSeconds, megabytes } = CODE_LIMITS;

const WORDS = defineWords({
  zh: {
    title: '编辑代码',
    code: 'JavaScript 代码',
    run: '运行',
    limits: `代码随写随存，在沙箱里运行：没有文件、网络和 console，每次调用最多 ${callSeconds} 秒，内存最多 ${megabytes} MB。`,
  },
  en: {
    title: 'Edit code',
    code: 'JavaScript code',
    run: 'Run',
    limits: `The code is saved as you type. It runs in a sandbox with no files, network or console, for ${callSeconds} s a call, in ${megabytes} MB.`,
  },
});

/** Each name that the code defines or may use, and what it means. */
type Reference = [name: string, meaning: Localised][];

const EVERYWHERE: Reference = [
  ['words(text)', { zh: '现成的分词函数，返回词的数组。', en: 'The segmenter. It returns an array of words.' }],
];

type BodyProps<Input> = FormProps<Input> & { close: () => void };

function CodeDialog<Input extends { code: string }>({
  input,
  change,
  apply,
  close,
  reference,
}: BodyProps<Input> & { reference: Reference }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const run = (): void => {
    apply(input);
    close();
  };
  return (
    <>
      <div className="own-code">
        <Field name="code" label={words.code} hideLabel grow>
          {() => (
            <CodeEditor
              label={words.code}
              language="javascript"
              value={input.code}
              onChange={(code) => change({ ...input, code })}
            />
          )}
        </Field>
        <dl>
          {[...reference, ...EVERYWHERE].map(([name, meaning]) => (
            <Fragment key={name}>
              <dt>
                <code>{name}</code>
              </dt>
              <dd>{meaning[language]}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      <div className="row">
        <span className="hint spacer">{words.limits}</span>
        <Button look="primary" icon={Play} onClick={run}>
          {words.run}
        </Button>
      </div>
    </>
  );
}

/** The editor of a family whose input holds a student's code. */
export function codeTool<Input extends { code: string }>(reference: Reference): Tool<Input> {
  return {
    title: { zh: WORDS.zh.title, en: WORDS.en.title },
    Body: (props) => <CodeDialog {...props} reference={reference} />,
  };
}
