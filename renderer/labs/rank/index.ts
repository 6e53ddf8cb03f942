import type { ClicksInput, GraphInput } from '../../../shared/labs/rank/graph.ts';
import type { Localised } from '../../../shared/words.ts';
import { describeCrawl } from '../crawl/crawl-picker.tsx';
import { defineFamily, type Lab } from '../lab.ts';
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
  views: [pageRankView, surferView, matrixView, gaussSeidelView, topicView, hitsView, siteView, farmView],
  examples: GRAPH_EXAMPLES,
  random: (random) => ({ drawing: randomDrawing(random) }),
  Form: GraphForm,
  describe,
  tools: [graphTool()],
  accept: (handoff, current) => (handoff.kind === 'crawl' ? { ...current, crawl: handoff.crawl } : undefined),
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
});

const lab: Lab = { id: 'rank', families: [graphs, clicks], lesson: LESSON, glossary: GLOSSARY };

export default lab;
