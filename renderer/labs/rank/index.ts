import { readDrawing } from '../../../shared/api/rank.ts';
import type { ClicksInput, GraphInput } from '../../../shared/labs/rank/graph.ts';
import type { Localised } from '../../../shared/words.ts';
import { call } from '../../shell/api.ts';
import { describeCrawl } from '../crawl/crawl-picker.tsx';
import { defineFamily, type Lab } from '../lab.ts';
import { blocksFamily, pageFamily } from './blocks/families.tsx';
import { recordVersion } from './editor/history.ts';
import { CLICK_EXAMPLES, GRAPH_EXAMPLES, randomClicks, randomDrawing } from './examples.ts';
import { farmView } from './farm/view.tsx';
import { GraphForm, graphTool, logTool } from './forms.tsx';
import { GLOSSARY, LESSON } from './guide.ts';
import { hitsView } from './hits/view.tsx';
import { clicksView, gaussSeidelView, matrixView, pageRankView, topicView } from './pagerank/views.ts';
import { siteView } from './sites/view.tsx';
import { surferView } from './surfer/view.tsx';

function describe({ crawl, drawing: { pages, links } }: GraphInput): Localised {
  if (crawl !== undefined) return describeCrawl(crawl);
  return {
    zh: `${pages.length} 个页面、${links.length} 条链接`,
    en: `${pages.length} pages and ${links.length} links`,
  };
}

const graphs = defineFamily<GraphInput>({
  id: 'graph',
  title: { zh: '基于链接', en: 'By links' },
  views: [pageRankView, gaussSeidelView, surferView, matrixView, topicView, hitsView, siteView, farmView],
  examples: GRAPH_EXAMPLES,
  random: (random) => ({ drawing: randomDrawing(random) }),
  Form: GraphForm,
  describe,
  tools: [graphTool()],
  async accept(handoff, current) {
    if (handoff.kind === 'crawl') return { ...current, crawl: handoff.crawl };
    if (handoff.kind !== 'text') return undefined;
    const { drawing } = await call(readDrawing, { edges: handoff.text });
    recordVersion(current);
    return { drawing };
  },
});

const clicks = defineFamily<ClicksInput>({
  id: 'clicks',
  title: { zh: '基于用户行为', en: 'By user behaviour' },
  views: [clicksView],
  examples: CLICK_EXAMPLES,
  random: randomClicks,
  Form: GraphForm,
  describe,
  tools: [logTool, graphTool()],
  accept: (handoff, current) => (handoff.kind === 'text' ? { ...current, log: handoff.text } : undefined),
});

const lab: Lab = {
  id: 'rank',
  families: [graphs, pageFamily, blocksFamily, clicks],
  lesson: LESSON,
  glossary: GLOSSARY,
};

export default lab;
