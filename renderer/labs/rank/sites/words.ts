import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { askBest } from '../pagerank/words.ts';

export const paneWords = defineWords({
  zh: {
    sites: '站点图：SiteRank',
    inside: (site: string) => `${site} 的站内得分`,
    pages: '全部页面：DocRank',
    site: '站点',
    size: '页数',
    oneSite: '这张图只有一个站点。换到“三个小站点”或“整个练习网”，才看得到站点之间的排名。',
  },
  en: {
    sites: 'Sites: SiteRank',
    inside: (site) => `Inside ${site}`,
    pages: 'All pages: DocRank',
    site: 'Site',
    size: 'Pages',
    oneSite: 'This graph is one site. Try “Three small sites” or the practice web.',
  },
});

export const siteWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'SiteRank 与 DocRank',
    principle: [
      '每个网页都属于某个站点。先把每个站点缩成一个点，在小得多的站点图上算 PageRank，得到 SiteRank；站点之间有多少条网页链接，这条边就有多重，站内链接算作指向自己的边。',
      '再在每个站点内部，只用站内链接算一次 PageRank。页面的 DocRank = 站点的 SiteRank × 它的站内得分。各站可以分头计算，总和仍是 1。',
      '站点可以按域名划分，也可以按 IP 地址划分。按 IP 能把同一台服务器上的一堆域名看成一家，但也会误伤合用主机的无关网站。',
      '自己画的图里，名字去掉末尾数字后相同的页面算一个站点，如 A1、A2。',
    ],
    questions: [
      '一个站点多建一千个页面，它的 SiteRank 会变吗？PageRank 总和呢？',
      '按域名和按 IP 划分，哪些站点的得分变了？为什么？',
    ],
    code: {
      group: '把页面按域名或 IP 地址归入站点',
      sites: 'SiteRank ← 站点图上的 PageRank',
      repeat: '对每个站点：',
      local: '  站内得分 ← 只用站内链接的 PageRank',
      multiply: '  每页的 DocRank ← SiteRank × 站内得分',
      done: '按 DocRank 排名',
    },
    say: {
      group: '{pages} 个页面归入 {sites} 个站点。站点之间的链接越多，连线越粗。',
      sites: '在站点图上迭代 {rounds} 轮，“{page}”的 SiteRank 最高，为 {score}。',
      local: '只看“{site}”的 {pages} 个页面和站内链接，算出站内得分。它们将瓜分这个站点的 {siteScore}。',
      multiply: '“{page}”的 DocRank = {siteScore} × {local} = {score}。',
      done: '每个站点都分完了，“{page}”以 {score} {tied, select, true {并列} other {排}}第一。',
      unsettled: '有的迭代没有收敛，结果不可靠。请把 d 调到 1 以下。',
    },
    ask: {
      multiply: {
        question: '“{page}”的 DocRank 是多少？',
        why: '站点的 {siteScore} 乘站内的 {local}，得 {score}。',
        whyNot: '不是 {picked}。要用到两个数：站点的得分，和它在站内的得分。',
      },
      best: { question: '哪一个得分最高？', why: '“{page}”得 {score}。', whyNot: askBest.zh.whyNot },
    },
    legend: { current: '正在看的站点和页面', done: '已算出', idle: '圆越大，得分越高' },
  },
  en: {
    name: 'SiteRank and DocRank',
    principle: [
      'Pages come in sites. Shrink each site to a point and run PageRank on that much smaller graph: this is SiteRank. An edge weighs as much as the page links it stands for, and links inside a site point back at it.',
      'Then run PageRank inside each site, on its own links only. A page’s DocRank is its site’s SiteRank times its score inside. Sites can be computed apart, and the sum is still 1.',
      'Sites may go by domain or by IP address. By address, many domains on one server count as one, but so do strangers who share a host.',
      'In a drawn graph, pages whose names differ only in a final number, such as A1 and A2, share a site.',
    ],
    questions: [
      'If a site adds a thousand pages, does its SiteRank change? Its total PageRank?',
      'Which sites score differently by domain and by address, and why?',
    ],
    code: {
      group: 'group pages by domain or address',
      sites: 'SiteRank ← PageRank of the site graph',
      repeat: 'for each site:',
      local: '  local ← PageRank on its own links',
      multiply: '  DocRank ← SiteRank × local',
      done: 'sort by DocRank',
    },
    say: {
      group:
        '{pages} pages fall into {sites, plural, one {# site} other {# sites}}. A thicker line stands for more links.',
      sites:
        'After {rounds, plural, one {# round} other {# rounds}} on the site graph, “{page}” has the top SiteRank, {score}.',
      local:
        '“{site}” is ranked on its own links alone. Its {pages, plural, one {# page takes} other {# pages share}} the site’s {siteScore}.',
      multiply: 'The DocRank of “{page}” is {siteScore} × {local} = {score}.',
      done: 'Every site is shared out, and “{page}” is {tied, select, true {joint first} other {first}} with {score}.',
      unsettled: 'Some iteration did not settle, so the result cannot be trusted. Set d below 1.',
    },
    ask: {
      multiply: {
        question: 'What is the DocRank of “{page}”?',
        why: 'The site’s {siteScore} times {local} inside it is {score}.',
        whyNot: 'Not {picked}. It takes two numbers: the site’s score, and the page’s score inside it.',
      },
      best: { question: 'Which has the top score?', why: '“{page}” scores {score}.', whyNot: askBest.en.whyNot },
    },
    legend: { current: 'This site and page', done: 'Done', idle: 'Larger circle, higher score' },
  },
});
