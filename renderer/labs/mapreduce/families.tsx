import {
  invertedIndexJob,
  ownJob,
  pageRankJob,
  wordCountJob,
  type JobSource,
  type OwnJobSource,
} from '../../../shared/labs/mapreduce/algorithms.ts';
import { pickOne } from '../../../shared/random.ts';
import type { Handoff } from '../../../shared/sources.ts';
import type { Localised } from '../../../shared/words.ts';
import { codeTool } from '../../own-code/code-tool.tsx';
import { describeCrawl } from '../crawl/crawl-picker.tsx';
import { defineFamily, defineView } from '../lab.ts';
import { DOCUMENT_EXAMPLES, LINK_EXAMPLES, OWN_EXAMPLES, randomDocuments, randomLinks } from './examples.ts';
import { SourceForm } from './form.tsx';
import { invertedIndexWords, ownJobWords, pageRankWords, wordCountWords } from './job-words.ts';
import { OutputPanel, summariseJob, WorkersPanel } from './panels.tsx';
import { ClusterPicture } from './picture.tsx';
import { applyCluster, initialCluster } from './state.ts';

const viewParts = {
  basis: 'published' as const,
  topic: 'mapreduce',
  references: ['DEAN J, GHEMAWAT S. MapReduce: simplified data processing on large clusters[C]//OSDI. 2004.'],
  initial: initialCluster,
  apply: applyCluster,
  Picture: ClusterPicture,
  StatePanel: WorkersPanel,
  ResultPanel: OutputPanel,
  summary: summariseJob,
};

function describe({ text, crawl }: JobSource): Localised {
  if (crawl !== undefined) return describeCrawl(crawl);
  const lines = text.split('\n').filter((line) => line.trim() !== '').length;
  return { zh: `${lines} 行输入`, en: lines === 1 ? 'one line of input' : `${lines} lines of input` };
}

function accept<Input extends JobSource>(handoff: Handoff, current: Input): Input | undefined {
  if (handoff.kind === 'crawl') return { ...current, crawl: handoff.crawl };
  return handoff.kind === 'text' ? { ...current, text: handoff.text, crawl: undefined } : undefined;
}

export const documentsFamily = defineFamily<JobSource>({
  id: 'documents',
  title: { zh: '处理文档', en: 'Jobs on documents' },
  views: [
    defineView(wordCountJob, { ...viewParts, words: wordCountWords }),
    defineView(invertedIndexJob, { ...viewParts, words: invertedIndexWords }),
  ],
  examples: DOCUMENT_EXAMPLES,
  random: randomDocuments,
  Form: (props) => <SourceForm {...props} kind="documents" />,
  describe,
  accept,
});

export const linksFamily = defineFamily<JobSource>({
  id: 'links',
  title: { zh: '处理链接', en: 'Jobs on links' },
  views: [defineView(pageRankJob, { ...viewParts, words: pageRankWords })],
  examples: LINK_EXAMPLES,
  random: randomLinks,
  Form: (props) => <SourceForm {...props} kind="edges" />,
  describe,
  accept,
});

export const ownJobFamily = defineFamily<OwnJobSource>({
  id: 'own-job',
  title: { zh: '自己写代码', en: 'Your own code' },
  views: [defineView(ownJob, { ...viewParts, words: ownJobWords })],
  examples: OWN_EXAMPLES,
  random: (random) => ({ ...pickOne(OWN_EXAMPLES, random).input, ...randomDocuments(random) }),
  Form: (props) => <SourceForm {...props} kind="documents" />,
  describe,
  accept,
  tools: [
    codeTool([
      [
        'map(key, value, emit)',
        {
          zh: '每篇文档调用一次：key 是名字，value 是文字。',
          en: 'Called for each document: key is its name, and value its text.',
        },
      ],
      [
        'emit(key, value)',
        { zh: '发出一个键值对。键是字符串或数。', en: 'Emits a pair. A key is a string or a number.' },
      ],
      [
        'reduce(key, values)',
        { zh: '每个键调用一次，用 return 给出结果。', en: 'Called for each key. It returns the result.' },
      ],
      [
        'combine(key, values)',
        {
          zh: '可以不写。在 Mapper 上把几个值先并成一个并返回。',
          en: 'Optional. On a mapper, it returns one value to stand for several.',
        },
      ],
    ]),
  ],
});
