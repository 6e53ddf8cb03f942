import type { Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';

const zh: AlgorithmWords = {
  name: 'BM25 排序',
  principle: [
    '搜索引擎不会等查询来了才去翻网页。它事先提取正文、去掉重复、切分词语，再建成倒排索引：每个词后面跟着含有它的网页。查询时只需读几张倒排表。',
    'BM25 从三方面给网页打分：越少见的词越重要（idf）；词出现得越多分越高，但会逐渐饱和（k₁）；长网页天然词多，要打折扣（b）。idf = ln(1 + (N − n + 0.5) ÷ (n + 0.5))，N 是网页总数，n 是含这个词的网页数。',
    '词出现的位置也有轻重：标题里一次算 3 次，小标题和锚文本算 2 次，正文和图片说明算 1 次，正文以外算半次。description 只用作摘要，keywords 不起作用。',
    '在标准的 BM25 之外，这里做了两点改进。一是同时查找词里的短词和单字，切分不一致也能找到（字母和数字没有单字可查，权重取 idf 的两倍）。二是每个查询词的得分开平方后再相加，让各个词都有的网页排在前面。',
    '最后加入链接分：ln(1 + N × PageRank) 除以其中的最大值。文本分说明“是否相关”，链接分说明“是否可信”，两者的比例由滑块决定。',
  ],
  questions: [
    '为什么有了倒排索引，查询就不必逐个翻看网页？',
    '把一个词在网页里重复一百遍，BM25 的得分会变成一百倍吗？为什么？',
    '把 PageRank 占比从 0 调到 1，排在前面的网页有什么变化？你认为多少合适？',
  ],
  code: {
    extract: '提取每个网页的标题、正文和链接',
    dedup: '算出 PageRank，去掉重复的网页',
    segment: '分词',
    index: '建倒排索引：词 → 网页和词频',
    query: '切分查询，去掉停用词',
    postings: '取出每个索引项的倒排表',
    weigh: '按含有它的网页数算出权重 idf',
    loop: '对倒排表里的每个网页：',
    term: '  索引项得分 ← idf × 饱和后的词频',
    word: '  文本分 += √(一个词的各项之和)',
    mix: '  得分 ← 文本分与链接分按比例相加',
    sort: '按得分从高到低排序',
    show: '截取摘要，标出查询词',
  },
  say: {
    extract: '先从抓到的 {crawled} 个网页里提取标题和正文。导航和广告里的链接文字说的是别的网页，不算本页的内容。',
    dedup:
      '{duplicates, plural, =0 {没有近似重复的网页} other {去掉 # 个近似重复的网页，每组只留 PageRank 最高的一个}}{noindex, plural, =0 {} other {；另有 # 个声明了 noindex}}。收录 {indexed} 个。',
    segment: '把每个网页的文字切成词。图中是《{page}》的开头。',
    index: '把“网页里有哪些词”倒过来，记成“词在哪些网页里”。倒排索引建好了，共 {terms} 个索引项、{postings} 条记录。',
    query:
      '查询也用同样的办法切分，得到：{words}{dropped, plural, =0 {} other {，并去掉了 # 个停用词}}。{filters, plural, =0 {} other {结果还要满足 # 个条件。}}',
    postings:
      '在索引里查“{word}”：{holders, plural, =0 {没有网页含有这个词} other {有 # 个网页含有它}}。{pieces, plural, =0 {} other {它里面的 # 个短词或单字也各有一张倒排表。}}',
    weigh: '越少见，越能说明问题。{size} 个网页中只有 {holders} 个含“{term}”，它的权重是 {weight}。',
    term: '“{term}”在《{page}》中的加权词频是 {count}；网页长 {length} 个词，平均是 {average}。这一项得 {score} 分。',
    word: '“{word}”的各项加起来是 {sum}，开平方后给《{page}》加 {score} 分。',
    absent: '《{page}》里没有“{word}”，这个词不得分。',
    mix: '《{page}》的文本分是最高分的 {relevance} 倍，链接分是 {authority}。按 {rest} 比 {share} 相加，得 {score}。',
    partial: '《{page}》只含有查询里零散的单字，不加链接分，得 {score}。',
    place:
      '《{page}》得 {score} 分，排第 {place}。{rise, plural, =0 {} =1 {只看文本，它在这几个网页里排第 {textPlace}，是链接分把它抬了上来。} other {只看文本它本是第 {textPlace}，被链接分更高的网页超过了。}}',
    results: '找到 {total} 个网页。点一条结果，可在“状态”里看它的得分明细；从头播放，能看到名次是怎样算出来的。',
    nothing: '没有网页符合这个查询。',
  },
  ask: {
    rarest: {
      question: '哪个索引项的权重最大？',
      why: '只有 {holders} 个网页含“{term}”，它最少见，权重是 {weight}。',
      whyNot: '有 {holders} 个网页含“{picked}”。想一想：常见的词和少见的词，哪个更能区分网页？',
    },
    term: {
      question:
        '“{term}”的权重是 {weight}，在《{page}》中 tf = {count}，网页长 {length}，平均 {average}，k₁ = {k1}，b = {b}。这一项得几分？',
      why: '{weight} × {count} × ({k1} + 1) ÷ ({count} + {k1} × (1 − {b} + {b} × {length} ÷ {average})) = {score}。',
      whyNot: '不是 {picked}。得分 = 权重 × tf × (k₁ + 1) ÷ (tf + k₁ × (1 − b + b × 长度 ÷ 平均长度))。',
    },
    mix: {
      question:
        '《{page}》的文本分是最高分的 {relevance} 倍，链接分是 {authority}，PageRank 占比为 {share}。它最后得几分？',
      why: '{rest} × {relevance} + {share} × {authority} = {score}。',
      whyNot: '不是 {picked}。链接分占 {share}，剩下的比例归文本分，两部分相加。',
    },
    place: {
      question: '哪个网页排第 {place}？',
      why: '在还没排定的网页里，《{page}》的得分 {score} 最高。',
      whyNot: '《{picked}》得 {score} 分，还有比它高的。别忘了链接分。',
    },
  },
  legend: {
    current: '正在处理',
    waiting: '候选网页',
    done: '已完成；文本分',
    marked: '链接分（PageRank）',
    rejected: '去掉',
  },
};

const en: AlgorithmWords = {
  name: 'BM25 ranking',
  principle: [
    'A search engine does not read pages when a query comes. Beforehand it extracts their text, drops copies, cuts the text into words and builds an inverted index: each word with the pages that hold it. A query then reads only a few posting lists.',
    'BM25 weighs three things. A rarer word matters more (idf). More occurrences score more, but level off (k₁). A long page has more words anyway, so it is discounted (b). idf = ln(1 + (N − n + 0.5) ÷ (n + 0.5)), where n of the N pages hold the word.',
    'Place matters too: a word counts 3 in the title, 2 in a heading or anchor text, 1 in the body or an alt text, and a half elsewhere. The description serves only as a snippet, and the keywords tag does nothing.',
    'Two things are added to standard BM25 here. The shorter words and characters in a word are sought too, so a different cut still matches (letters and numbers have no such characters, and weigh twice their idf). And each query word’s score goes under a square root, so that pages with all the words come first.',
    'Last comes the link score: ln(1 + N × PageRank) over its largest value. The text says whether a page is relevant, the links whether it is trusted, and the slider sets the mix.',
  ],
  questions: [
    'Why does an inverted index spare a query from reading every page?',
    'If a page repeats a word a hundred times, does BM25 score it a hundred times higher? Why?',
    'Move PageRank’s share from 0 to 1. How do the first results change, and what share would you choose?',
  ],
  code: {
    extract: 'extract titles, bodies and links',
    dedup: 'compute PageRank, drop copies',
    segment: 'cut the text into words',
    index: 'index: word → pages and counts',
    query: 'cut the query, drop stop words',
    postings: 'fetch each term’s posting list',
    weigh: 'weigh each term by rarity (idf)',
    loop: 'for each page in the lists:',
    term: '  term ← idf × saturated count',
    word: '  text += √(sum of a word’s terms)',
    mix: '  score ← mix of text and links',
    sort: 'sort by score',
    show: 'cut snippets, mark the words',
  },
  say: {
    extract:
      'First, titles and bodies are taken from the {crawled} crawled pages. Link text in menus and adverts speaks of other pages, and does not count.',
    dedup:
      '{duplicates, plural, =0 {There are no near-duplicates} one {One near-duplicate goes, and the copy with the higher PageRank stays} other {# near-duplicates go, and the highest PageRank of each group stays}}{noindex, plural, =0 {} other {; # more said noindex}}. Pages to index: {indexed}.',
    segment: 'Each page’s text is cut into words. Here is the start of “{page}”.',
    index:
      '“Which words are in a page” is turned round into “which pages hold a word”. The inverted index has {terms} terms and {postings} postings.',
    query:
      'The query is cut in the same way: {words}{dropped, plural, =0 {} one {, less one stop word} other {, less # stop words}}.{filters, plural, =0 {} one { Results must also meet one condition.} other { Results must also meet # conditions.}}',
    postings:
      'Look up “{word}”: {holders, plural, =0 {no page holds it} one {one page holds it} other {# pages hold it}}.{pieces, plural, =0 {} other { Each of its pieces has a list too.}}',
    weigh: 'The rarer a term, the more it tells. “{term}” is in only {holders} of {size} pages, and weighs {weight}.',
    term: '“{term}” has a weighted count of {count} in “{page}”, which is {length} words long against an average of {average}. It scores {score}.',
    word: 'The terms of “{word}” add up to {sum}. Its square root, {score}, goes to “{page}”.',
    absent: '“{page}” does not hold “{word}”, and gets nothing for it.',
    mix: '“{page}” has {relevance} of the best text score, and a link score of {authority}. Mixed {rest} to {share}, they give {score}.',
    partial: '“{page}” holds only loose characters of the query, so its links do not count. It scores {score}.',
    place:
      '“{page}” scores {score} and takes place {place}.{rise, plural, =0 {} =1 { By text alone it was number {textPlace} of these: its links lifted it.} other { By text alone it was number {textPlace}, but better-linked pages passed it.}}',
    results:
      '{total, plural, one {One page matches} other {# pages match}}. Click a result for its numbers under State, or play from the start to see how the order came about.',
    nothing: 'No page matches this query.',
  },
  ask: {
    rarest: {
      question: 'Which term weighs most?',
      why: '“{term}” is the rarest, in {holders} of the pages, and weighs {weight}.',
      whyNot: '{holders} pages hold “{picked}”. Which tells pages apart better, a common term or a rare one?',
    },
    term: {
      question:
        '“{term}” weighs {weight}. In “{page}” tf = {count} and the length is {length}, against {average}; k₁ = {k1}, b = {b}. What does it score?',
      why: '{weight} × {count} × ({k1} + 1) ÷ ({count} + {k1} × (1 − {b} + {b} × {length} ÷ {average})) = {score}.',
      whyNot: 'Not {picked}. Score = weight × tf × (k₁ + 1) ÷ (tf + k₁ × (1 − b + b × length ÷ average)).',
    },
    mix: {
      question:
        '“{page}” has {relevance} of the best text score and a link score of {authority}. PageRank’s share is {share}. What is its score?',
      why: '{rest} × {relevance} + {share} × {authority} = {score}.',
      whyNot: 'Not {picked}. The link score has a share of {share}, and the text the rest. Add the two parts.',
    },
    place: {
      question: 'Which page takes place {place}?',
      why: 'Of the pages not yet placed, “{page}” scores highest, with {score}.',
      whyNot: '“{picked}” scores {score}, and another scores more. Remember the link score.',
    },
  },
  legend: {
    current: 'In hand',
    waiting: 'Candidate',
    done: 'Done; text score',
    marked: 'Link score (PageRank)',
    rejected: 'Left out',
  },
};

export const bm25Words: Localised<AlgorithmWords> = { zh, en };

/** The same words, less the line that weighs terms. */
function counting(
  words: AlgorithmWords,
  own: Pick<AlgorithmWords, 'name' | 'questions' | 'code' | 'say'> & { principle: string },
): AlgorithmWords {
  const { weigh: _, ...code } = words.code;
  const principle = [words.principle[0], own.principle, words.principle[2]];
  return { ...words, ...own, principle, code: { ...code, ...own.code }, say: { ...words.say, ...own.say } };
}

export const countingWords: Localised<AlgorithmWords> = {
  zh: counting(zh, {
    name: '词频排序',
    principle:
      '最简单的排序办法是数次数：查询词在哪个网页里出现得多，哪个就排在前面。它分不清常见词和关键词，又偏爱长网页和堆砌关键词的网页。',
    questions: ['只数次数，什么样的网页会占便宜？', '同一个查询，词频排序和 BM25 的第一名为什么不同？'],
    code: { term: '  数出词的加权词频', word: '  文本分 += 加权词频' },
    say: {
      term: '数一数“{term}”在《{page}》里出现了几次，按位置加权后是 {count}。',
      word: '“{word}”给《{page}》加 {score} 分。',
    },
  }),
  en: counting(en, {
    name: 'Ranking by word count',
    principle:
      'The simplest ranking counts: the page that says the query’s words most often comes first. It cannot tell a common word from a telling one, and favours long pages and stuffed ones.',
    questions: [
      'Which pages gain when words are only counted?',
      'Why do counting and BM25 put different pages first for one query?',
    ],
    code: { term: '  count the word, weighted by field', word: '  text += that count' },
    say: {
      term: 'Count “{term}” in “{page}”. Weighted by where it stands, that makes {count}.',
      word: '“{word}” adds {score} to “{page}”.',
    },
  }),
};
