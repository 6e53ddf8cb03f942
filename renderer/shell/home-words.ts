import { defineWords } from '../../shared/words.ts';

export const homeWords = defineWords({
  zh: {
    headline: '搜索引擎是怎样工作的？',
    lead: '一张网页要走过下面这条路，才会出现在搜索结果里。点开任意一站，一步一步看它怎么做。',
    tour: '第一次用？两分钟上手',
    stages: { gather: '① 抓取', understand: '② 处理', organise: '③ 建库', answer: '④ 查询' },
    flows: { pages: '网页', words: '词语', links: '链接', index: '索引', ranks: '权重' },
    parts: {
      crawl: '顺着链接，把网页一张张取回来',
      focus: '只追一个主题，少走弯路',
      extract: '去掉导航和广告，留下正文',
      dedup: '认出转载，只留一份',
      segment: '把句子切成一个个词',
      mapreduce: '多台机器分工，建起倒排索引',
      rank: '链接就是投票，算出谁重要',
      search: '按相关度和权重排出结果',
      seo: '反过来想：让自己的主页排得更靠前',
      report: '图和心得汇成一份 Word 文档',
    },
  },
  en: {
    headline: 'How does a search engine work?',
    lead: 'A page travels this road before it shows up in the results. Open any stop and watch it work, one step at a time.',
    tour: 'New here? A two-minute tour',
    stages: { gather: '① Gather', understand: '② Process', organise: '③ Organise', answer: '④ Answer' },
    flows: { pages: 'pages', words: 'words', links: 'links', index: 'index', ranks: 'ranks' },
    parts: {
      crawl: 'Follow links and bring pages home',
      focus: 'Chase one topic and skip the rest',
      extract: 'Drop menus and adverts, keep the body',
      dedup: 'Spot reposts and keep one copy',
      segment: 'Cut sentences into words',
      mapreduce: 'Share out the work of building the index',
      rank: 'Links are votes: who matters most?',
      search: 'Order results by relevance and rank',
      seo: 'Turn it round: lift your own homepage',
      report: 'Your figures and words, as a Word file',
    },
  },
});
