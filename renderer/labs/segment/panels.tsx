import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SegmentResult, WordCount } from '../../../shared/labs/segment/index.ts';
import { defineWords, type Localised } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { formatPercent } from '../../locales/format.ts';
import { useLanguage, useWords } from '../../locales/language.ts';
import { saveAs } from '../../shell/save-as.ts';
import { showFailure, showToast } from '../../shell/toasts.tsx';
import type { Figure } from '../lab.ts';
import { textOf, type SentenceState } from './state.ts';

const WORDS = defineWords({
  zh: {
    soFar: '这一句已切出的词',
    none: '还没有',
    text: '分词结果',
    clipped: '这里只显示开头，复制或保存可以得到全文。',
    copy: '复制',
    save: '保存',
    file: '分词结果.txt',
    commonest: '出现最多的词',
    found: '新词（词典里没有）',
    doubtful: '常相邻，但多半不是词',
    word: '词',
    count: '次数',
    noAnswer: '在“标准答案”里写下正确的切分，就能算出准确率、召回率和 F1。',
  },
  en: {
    soFar: 'Words of this sentence so far',
    none: 'None',
    text: 'Segmented text',
    clipped: 'Only the start is shown. Copy or save it for the whole.',
    copy: 'Copy',
    save: 'Save',
    file: 'segmented.txt',
    commonest: 'Commonest words',
    found: 'New words (not in the dictionary)',
    doubtful: 'Frequent neighbours, probably not words',
    word: 'Word',
    count: 'Count',
    noAnswer: 'Give the right segmentation under Answer to get precision, recall and F1.',
  },
});

/** Short enough that the row in play stays in view on a small laptop. */
export const TABLE_HEIGHT = 156;
const SHOWN_CHARACTERS = 6000;
const SHOWN_WORDS = 60;

export function twoPlaces(value: number): string {
  return value.toFixed(2).replace('-0.00', '0.00');
}

export function WordsSoFar({ state }: { state: SentenceState }): ReactNode {
  const words = useWords(WORDS);
  const cut = state.words.filter((word) => textOf(state, word).trim() !== '').slice(-SHOWN_WORDS);
  return (
    <Section title={words.soFar}>
      <div className="chips">
        {cut.length === 0 && <span className="hint">{words.none}</span>}
        {cut.map((word) => (
          <span key={word.start} className={`chip box tone-${word.isNew ? 'marked' : 'done'}`}>
            {textOf(state, word).slice(0, SHOWN_WORDS)}
          </span>
        ))}
      </div>
    </Section>
  );
}

export function AnswerNote({ problem, isScored }: { problem: Localised | undefined; isScored: boolean }): ReactNode {
  const language = useLanguage();
  if (problem) return <p className="banner problem">{problem[language]}</p>;
  return !isScored && <p className="hint">{WORDS[language].noAnswer}</p>;
}

function CountTable({ title, rows }: { title: string; rows: WordCount[] }): ReactNode {
  const words = useWords(WORDS);
  const columns = [
    { title: words.word, cell: ({ word }: WordCount) => word },
    { title: words.count, cell: ({ count }: WordCount) => count, numeric: true, width: 70 },
  ];
  return (
    <Section title={title}>
      <DataTable label={title} rows={rows} columns={columns} maxHeight={TABLE_HEIGHT} />
    </Section>
  );
}

function copy(text: string): void {
  navigator.clipboard.writeText(text).then(() => showToast({ text: { zh: '已复制。', en: 'Copied.' } }), showFailure);
}

export function ResultPanel({ result }: { result: SegmentResult }): ReactNode {
  const words = useWords(WORDS);
  const { text, newWords } = result;
  const found = newWords?.filter((word) => !word.doubtful) ?? [];
  const doubtful = newWords?.filter((word) => word.doubtful) ?? [];
  return (
    <>
      {found.length > 0 && <CountTable title={words.found} rows={found} />}
      {doubtful.length > 0 && <CountTable title={words.doubtful} rows={doubtful} />}
      <Section title={words.text}>
        <p className="segment-text" role="group" aria-label={words.text} tabIndex={0}>
          {text.slice(0, SHOWN_CHARACTERS).replaceAll(' ', ' / ')}
        </p>
        {text.length > SHOWN_CHARACTERS && <p className="hint">{words.clipped}</p>}
        <div className="row">
          <Button icon={Copy} onClick={() => copy(text)}>
            {words.copy}
          </Button>
          <Button icon={Download} onClick={() => void saveAs(words.file, `${text}\n`)}>
            {words.save}
          </Button>
        </div>
      </Section>
      <AnswerNote problem={result.answerProblem} isScored={result.score !== undefined} />
      {result.commonest[0]?.count > 1 && <CountTable title={words.commonest} rows={result.commonest} />}
    </>
  );
}

export function summarise({ words, singles, newWords, score }: SegmentResult): Figure[] {
  const figures: Figure[] = [
    { label: { zh: '词数', en: 'Words' }, value: String(words) },
    { label: { zh: '单字词', en: 'Single characters' }, value: String(singles) },
  ];
  if (newWords)
    figures.push({ label: { zh: '词典外的词', en: 'Words not in the dictionary' }, value: String(newWords.length) });
  if (!score) return figures;
  return [
    ...figures,
    {
      label: { zh: '准确率', en: 'Precision' },
      value: `${score.right}/${score.found} = ${formatPercent(score.precision)}`,
    },
    {
      label: { zh: '召回率', en: 'Recall' },
      value: `${score.right}/${score.expected} = ${formatPercent(score.recall)}`,
    },
    { label: { zh: 'F1', en: 'F1' }, value: formatPercent(score.f1) },
  ];
}
