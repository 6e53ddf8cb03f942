import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const spiderWords = defineWords({
  zh: {
    open: '开放练习站',
    close: '关闭练习站',
    address: '起始网址',
    clear: '清空记录',
    keyword: '关键词',
    output: '程序的输出',
    outputHint: '把找到的网址和标题粘贴到这里',
    source: '源代码',
    sourceHint: '把源代码粘贴在这里，它会写进实验报告。',
    openSource: '从文件读入…',
    log: '请求记录',
    logHeader: ['#', '路径', '评语'],
    lists: { unvisited: '深度以内却没抓的', missed: '输出里漏掉的', extra: '不该输出的', untitled: '标题缺失或乱码的' },
    allRight: '输出完全正确。',
  },
  en: {
    open: 'Open the site',
    close: 'Close the site',
    address: 'Start URL',
    clear: 'Clear',
    keyword: 'Keyword',
    output: 'Its output',
    outputHint: 'Paste the URLs and titles that it found',
    source: 'Source code',
    sourceHint: 'Paste the source here, and it goes into the report.',
    openSource: 'Read from a file…',
    log: 'Requests',
    logHeader: ['#', 'Path', 'Verdict'],
    lists: {
      unvisited: 'Within the depth, never fetched',
      missed: 'Missing from the output',
      extra: 'Should not be in the output',
      untitled: 'Title missing or garbled',
    },
    allRight: 'The output is exactly right.',
  },
});

export const markingWords = defineWords<AlgorithmWords>({
  zh: {
    name: '检查我写的蜘蛛',
    principle: [
      '选做任务：用 Java、C#、Python 或任何语言写一个蜘蛛。它接收关键词、深度和起始网址，输出含有关键词的网页的网址和标题。',
      '点“开放练习站”会得到一个只有本机能访问的网址。让你的程序从那里开始爬，每个请求都会马上画到图里。起始页的深度是 0。',
      '最后把程序的输出粘贴进来，和正确答案核对。把源代码也贴上，再点“加入报告”。',
    ],
    questions: ['你的蜘蛛用什么保存待抓的网址？', '它怎样避免重复抓取，怎样遵守 robots.txt？'],
    code: {
      listen: '对蜘蛛发来的每个请求：',
      forbidden: '  若 robots.txt 禁止：违规',
      repeated: '  否则若请求过：重复',
      deep: '  否则若超出深度：太深',
      fine: '  否则：正常',
      mark: '把输出和正确答案核对',
    },
    say: {
      waiting: '还没有请求。开放练习站后，让你的程序从起始网址开始爬。',
      start: '蜘蛛一共发来 {requests} 个请求，下面逐个检查。',
      robots: '第 {number} 个请求读取 robots.txt。先问规矩再抓取，很好。',
      fine: '第 {number} 个请求 {path}：第一次抓取，深度 {pageDepth}，没有问题。',
      elsewhere: '第 {number} 个请求 {path}：没有哪个链接指向它，可能是图片、样式表，或者网址拼错了。',
      repeated: '第 {number} 个请求 {path}：这是第 {count} 次抓它了。检查一下“已访问”集合。',
      forbidden: '第 {number} 个请求 {path}：robots.txt 禁止抓取这个地址。',
      deep: '第 {number} 个请求 {path}：它的深度是 {pageDepth}，超过了规定的 {depth}。',
      unmarked:
        '共 {requests} 个请求：重复 {repeated}，违规 {forbidden}，太深 {deep}；漏抓 {unvisited} 页。粘贴程序的输出，就能核对答案。',
      marked:
        '共 {requests} 个请求：重复 {repeated}，违规 {forbidden}，太深 {deep}。输出里对了 {right} 条，漏了 {missed} 条，多了 {extra} 条。',
    },
    ask: {
      verdict: {
        question: '蜘蛛接着请求 {path}。这个请求有问题吗？',
        why: '{path} 此前请求过 {before} 次，深度 {pageDepth}（上限 {depth}），再对照 robots.txt，结论是“{picked}”。',
        whyNot:
          '不是“{picked}”。它此前请求过 {before} 次，深度 {pageDepth}（上限 {depth}）；robots.txt 禁止的是管理页面。',
      },
    },
    labels: { fine: '正常', repeated: '重复', forbidden: '违规', deep: '太深' },
    legend: {
      current: '这个请求',
      done: '抓了一次（角标是次序）',
      marked: '重复抓取',
      rejected: '违规或太深',
      waiting: '该抓而未抓',
      idle: '不用抓',
    },
  },
  en: {
    name: 'Check my own spider',
    principle: [
      'The optional task: write a spider in Java, C#, Python or any language. It takes a keyword, a depth and a start URL, and prints the URL and title of each page that holds the keyword.',
      '“Open the site” gives an address that only this computer can reach. Start your program there, and each request is drawn at once. The start page has depth 0.',
      'Then paste its output to check it against the right answer. Add the source too, and press “Add to report”.',
    ],
    questions: ['Where does your spider keep the URLs that wait?', 'How does it avoid repeats, and obey robots.txt?'],
    code: {
      listen: 'for each request of the spider:',
      forbidden: '  if robots.txt forbids it: forbidden',
      repeated: '  else if asked before: repeated',
      deep: '  else if past the depth: too deep',
      fine: '  else: fine',
      mark: 'check the output against the answer',
    },
    say: {
      waiting: 'No requests yet. Open the site, and start your program at the start URL.',
      start: 'The spider made {requests, plural, one {# request} other {# requests}}. Each is checked in turn.',
      robots: 'Request {number} reads robots.txt. Asking first is good manners.',
      fine: 'Request {number}, {path}: a first visit at depth {pageDepth}. All is well.',
      elsewhere:
        'Request {number}, {path}: no link leads there. It may be an image, a stylesheet or a badly joined URL.',
      repeated: 'Request {number}, {path}: fetched {count} times now. Look at your visited set.',
      forbidden: 'Request {number}, {path}: robots.txt forbids this address.',
      deep: 'Request {number}, {path}: its depth is {pageDepth}, past the limit of {depth}.',
      unmarked:
        'Of {requests} requests: {repeated} repeated, {forbidden} forbidden, {deep} too deep. Pages missed: {unvisited}. Paste the output to have it checked.',
      marked:
        'Of {requests} requests: {repeated} repeated, {forbidden} forbidden, {deep} too deep. The output has {right} right, {missed} missing and {extra} extra.',
    },
    ask: {
      verdict: {
        question: 'Next the spider asks for {path}. Is anything wrong with that?',
        why: '{path} has {before} earlier requests and depth {pageDepth} of {depth}. With robots.txt checked, it is “{picked}”.',
        whyNot:
          'It is not “{picked}”. It has {before} earlier requests and depth {pageDepth} of {depth}, and robots.txt closes the admin pages.',
      },
    },
    labels: { fine: 'fine', repeated: 'repeated', forbidden: 'forbidden', deep: 'too deep' },
    legend: {
      current: 'This request',
      done: 'Fetched once (in this order)',
      marked: 'Fetched again',
      rejected: 'Forbidden or too deep',
      waiting: 'Not fetched yet',
      idle: 'Not needed',
    },
  },
});
