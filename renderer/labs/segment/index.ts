import type { SegmentInput } from '../../../shared/labs/segment/index.ts';
import type { Localised } from '../../../shared/words.ts';
import { fitText } from '../../figures/text-width.ts';
import { defineFamily, type Lab } from '../lab.ts';
import { AnswerTool } from './answer-tool.tsx';
import { DictionaryTool } from './dictionary-tool.tsx';
import { examples, randomInput } from './examples.ts';
import { accept, Form, PageTool } from './form.tsx';
import { views } from './views.tsx';
import { glossary, lesson } from './words/teaching.ts';

const CAPTION_EMS = 24;

function describe({ text, dictionary: { added, removed, imported } }: SegmentInput): Localised {
  const start = `“${fitText(text.trim().slice(0, 4 * CAPTION_EMS).replace(/\s+/g, ' '), 1, CAPTION_EMS)}”`;
  const changes = [imported?.name ?? [], added.map(({ word }) => `+${word}`), removed.map((word) => `−${word}`)].flat();
  const listed = fitText(changes.join(' '), 1, CAPTION_EMS);
  return listed ? { zh: `${start}（词典：${listed}）`, en: `${start} (dictionary: ${listed})` } : { zh: start, en: start };
}

const family = defineFamily<SegmentInput>({
  id: 'text',
  title: { zh: '中文分词', en: 'Segmentation' },
  views,
  examples,
  random: randomInput,
  Form,
  describe,
  accept,
  tools: [
    { title: { zh: '网页', en: 'Page' }, Body: PageTool },
    { title: { zh: '词典', en: 'Dictionary' }, Body: DictionaryTool },
    { title: { zh: '标准答案', en: 'Answer' }, Body: AnswerTool },
  ],
});

export default { id: 'segment', families: [family], lesson, glossary } satisfies Lab;
