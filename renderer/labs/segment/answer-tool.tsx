import type { ReactNode } from 'react';
import { readAnswer, textOfAnswer } from '../../../shared/labs/segment/answer.ts';
import type { SegmentInput } from '../../../shared/labs/segment/index.ts';
import { defineWords } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { TextArea } from '../../controls/fields.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { useLanguage } from '../../locales/language.ts';
import type { FormProps } from '../lab.ts';
import { checkedText, readFile } from './form.tsx';

const WORDS = defineWords({
  zh: {
    how: '写下正确的切分，词与词之间用空格或 / 隔开。各方法的准确率、召回率和 F1 见“结果”，或选算法“七种方法并排比较”。',
    answer: '正确的切分',
    example: '研究 生命 的 起源',
    copy: '填入原文',
    load: '从文件读入…',
    adopt: '改用答案里的文本',
    done: '完成',
    matches: (count: number) => `✓ 答案与文本一致，共 ${count} 个词。`,
  },
  en: {
    how: 'Write the right segmentation, with a blank or / between words. Precision, recall and F1 are under Result, and in “All seven, lined up”.',
    answer: 'The right segmentation',
    example: '研究 生命 的 起源',
    copy: 'Start from the text',
    load: 'Load a file…',
    adopt: 'Use the answer’s text',
    done: 'Done',
    matches: (count) => `✓ The answer matches the text, with ${count} words.`,
  },
});

export function AnswerTool({ input, change, apply, close }: FormProps<SegmentInput> & { close: () => void }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const withAnswer = (answer: string): SegmentInput => ({ ...input, answer, answerIsOwn: true });
  const reading = input.answer.trim() === '' ? undefined : readAnswer(input.answer, input.text);
  return (
    <div className="stack segment-dialog">
      <p className="hint">{words.how}</p>
      <TextArea label={words.answer} hideLabel rows={7} placeholder={words.example} value={input.answer} onChange={(answer) => change(withAnswer(answer))} grow />
      <div role="status">{reading && ('words' in reading ? words.matches(reading.words.length) : <p className="banner problem">{reading.problem[language]}</p>)}</div>
      <div className="row">
        <FileButton accept=".txt,.utf8,.seg" onFiles={async ([file]) => apply(withAnswer(checkedText(await readFile(file))))}>
          {words.load}
        </FileButton>
        {!reading && <Button onClick={() => apply(withAnswer(input.text))}>{words.copy}</Button>}
        {reading && 'problem' in reading && <Button onClick={() => apply({ ...input, text: textOfAnswer(input.answer) })}>{words.adopt}</Button>}
        <span className="spacer" />
        <Button look="primary" onClick={close}>
          {words.done}
        </Button>
      </div>
    </div>
  );
}
