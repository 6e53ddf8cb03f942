import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { focusAlgorithms, type FocusInput, type StrategyId } from '../../../shared/labs/focus/algorithms.ts';
import { withFreshSnapshot } from '../crawl/family.tsx';
import { defineFamily, defineView } from '../lab.ts';
import { contestView } from './contest.tsx';
import { focusExamples, randomTopic } from './examples.ts';
import { describeTopic, FocusForm, TopicDialog } from './form.tsx';
import { FocusResultPanel, FocusStatePanel, summariseFocus } from './panels.tsx';
import { FocusPicture } from './picture.tsx';
import { REFERENCES } from './references.ts';
import { applyFocus, copyFocus, initialFocus } from './state.ts';
import { strategyWords } from './strategy-words.ts';
import { focusWords } from './words.ts';

const PUBLISHED: StrategyId[] = ['bfs-filter', 'fish', 'shark', 'bayes'];
const { zh, en } = focusWords;

const strategyViews = focusAlgorithms.map(({ id, algorithm }) =>
  defineView(algorithm, {
    words: strategyWords(id),
    basis: PUBLISHED.includes(id) ? 'published' : 'reconstruction',
    references: REFERENCES[id],
    initial: initialFocus,
    copy: copyFocus,
    apply: applyFocus,
    Picture: (frame) => <FocusPicture {...frame} strategy={id} />,
    StatePanel: FocusStatePanel,
    ResultPanel: FocusResultPanel,
    summary: summariseFocus,
  }),
);

export const focusFamily = defineFamily<FocusInput>({
  id: 'focus',
  title: { zh: '主题抓取', en: 'Focused crawling' },
  views: [...strategyViews, contestView],
  examples: focusExamples,
  random: randomTopic,
  Form: FocusForm,
  button: { label: { zh: zh.crawl, en: en.crawl }, prepare: withFreshSnapshot },
  describe: ({ url, topic }) => ({
    zh: `${urlLabel(url.trim())}，${zh.kinds[topic.kind]}：${describeTopic(topic, 'zh')}`,
    en: `${urlLabel(url.trim())}, ${en.kinds[topic.kind].toLowerCase()}: ${describeTopic(topic, 'en')}`,
  }),
  tools: [{ title: { zh: zh.describe, en: en.describe }, Body: TopicDialog }],
});
