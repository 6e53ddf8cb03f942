import type { WalkInput } from '../../../shared/labs/seo/walk.ts';
import { defineFamily, type Lab } from '../lab.ts';
import { auditView } from './audit-view.tsx';
import { examples, randomSite } from './examples.ts';
import { SeoPage } from './page.tsx';
import { WalkForm } from './settings.tsx';
import { getWorkshop, openSource, walkInputOf } from './state.ts';

const family = defineFamily<WalkInput>({
  id: 'site',
  title: { zh: '网站', en: 'Site' },
  views: [auditView],
  examples,
  random: randomSite,
  Form: WalkForm,
  describe: ({ name }) => name,
  async accept(handoff) {
    if (handoff.kind === 'text') return undefined;
    await openSource(handoff);
    return walkInputOf(getWorkshop());
  },
});

export default {
  id: 'seo',
  families: [family],
  Page: SeoPage,
  lesson: [
    {
      kind: 'problem',
      algorithm: 'audit',
      example: 'shop',
      text: {
        zh: '这家网店看起来不错，可是店名画在图片里，标题叫“无标题文档”，后台对蜘蛛敞开着。蜘蛛读到的，和你看到的很不一样。',
        en: 'This shop looks fine, but its name is drawn in a picture, its title is “Untitled”, and its admin pages are open. A spider reads something very different from what you see.',
      },
    },
    {
      kind: 'simple',
      algorithm: 'audit',
      example: 'fixed',
      text: {
        zh: '先把有标准答案的都改掉：写标题、标出 Heading、修好链接、生成 robots.txt。外观一点没变，分数却高了许多。',
        en: 'First mend what has one right answer: a title, headings, links, a robots.txt. It looks just the same, and scores far higher.',
      },
    },
    {
      kind: 'breaks',
      algorithm: 'audit',
      example: 'stuffed',
      text: {
        zh: '既然关键词有用，多写几遍、再藏一些白字行不行？不行。重复带来的得分很快就饱和，这样做还会被判为作弊。',
        en: 'If keywords help, why not repeat them and hide a few more in white? Because repeats soon stop counting, and it is treated as spam.',
      },
    },
    {
      kind: 'better',
      algorithm: 'audit',
      example: 'tidy',
      text: {
        zh: '好的网站为读者写文字，再用标题、Heading、alt 和链接如实标明。现在到“优化工作台”打开你自己的首页吧。',
        en: 'A good site writes for readers, and labels that truthfully with its title, headings, alt text and links. Now open your own homepage in the workshop.',
      },
    },
  ],
  glossary: [
    {
      term: { zh: 'Heading', en: 'heading' },
      meaning: {
        zh: '用 <h1> 到 <h6> 标出的各级标题，合起来是网页的提纲。',
        en: 'A line marked <h1> to <h6>. Together they are the page’s outline.',
      },
    },
    {
      term: { zh: '锚文本', en: 'anchor' },
      meaning: { zh: '链接上可以点击的那几个字。', en: 'The words of a link that can be clicked.' },
    },
    {
      term: { zh: '元标签', en: 'meta tag' },
      meaning: {
        zh: '<head> 里的 <meta>，写给程序看，不显示在网页上。',
        en: 'A <meta> in the head: for programs, and not shown on the page.',
      },
    },
    {
      term: { zh: '网站地图', en: 'sitemap' },
      meaning: { zh: '列出全站网址的 XML 文件。', en: 'An XML file that lists a site’s addresses.' },
    },
    {
      term: { zh: 'robots.txt', en: 'robots.txt' },
      meaning: {
        zh: '放在网站根目录的文件，请蜘蛛不要抓取某些路径。',
        en: 'A file at a site’s root that asks spiders to keep out of some paths.',
      },
    },
  ],
} satisfies Lab;
