import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const surfaceLabels = defineWords({
  zh: {
    url: '表单所在的网址',
    leave: '允许提交表单（真实网站，仅 GET）',
    linked: (count: number) => `表层：顺着链接到达的 ${count} 个网页`,
    deep: (count: number) => `深层：表单背后的数据库，已找到 ${count} 条记录`,
    untouched: '默认',
    template: '模板',
    distinct: '新结果/提交',
    verdict: '有信息量',
  },
  en: {
    url: 'The form’s page',
    leave: 'Allow submitting (real sites, GET only)',
    linked: (count) => `The surface: ${count} pages reached by links`,
    deep: (count) => `The database behind the form: ${count} records found`,
    untouched: 'default',
    template: 'Template',
    distinct: 'New/sent',
    verdict: 'Useful',
  },
});

export const surfaceWords = defineWords<AlgorithmWords>({
  zh: {
    name: '填写表单',
    principle: [
      '许多网页是查询数据库后才生成的，没有任何链接指向它们，这就是暗网（深层网络）。要抓到它们，蜘蛛得自己填表单。',
      '所有取值的组合太多了。于是每次只变动几个输入项（叫一个模板），其余保持默认，再看结果的内容是否不同。没见过的结果占到一定比例，模板才算有信息量，才值得再加一项。“排序”只改变次序，不带来新内容。',
      '文本框没有现成的选项，就先试网页上 tf-idf 最高的词，再从查到的记录里找新词。蜘蛛只提交 GET 表单：按约定，GET 只查询，不改动网站上的东西。',
    ],
    questions: [
      '哪个输入项最有用，哪个没有用？蜘蛛是怎样知道的？',
      '只填文本框时，为什么很难找全？',
      '为什么不能自动提交 POST 表单？',
    ],
    code: {
      follow: '先顺着链接抓取，找到表单',
      each: '对每个模板（先试单个输入项）：',
      submit: '  填入样本值，提交，收集记录',
      judge: '  新结果够多：再加一项，成为新模板',
      end: '汇总不重复的记录',
    },
    say: {
      follow: '顺着链接到达了 {pages} 个网页。其中有一个表单，带 {inputs} 个可以填的输入项，链接却到不了它的背后。',
      submit: '提交“{query}”，{pages, plural, =1 {} other {翻了 # 页，}}得到 {listed} 条记录，其中 {added} 条是新的。',
      nothing: '提交“{query}”，没有查到记录。',
      informative:
        '模板“{template}”提交 {submissions} 次，得到 {distinct} 种没见过的结果，比例 {share} 达到 {threshold}：有信息量。',
      uninformative:
        '模板“{template}”提交 {submissions} 次，只得到 {distinct} 种没见过的结果，比例不到 {threshold}：不再扩展它。',
      end: '{requests} 次请求挖出了 {records} 条记录；只顺着链接，能看到其中的 {linkedRecords} 条。',
    },
    ask: {
      judge: {
        question:
          '模板“{template}”提交 {submissions} 次，得到 {distinct} 种没见过的结果，阈值是 {threshold}。它有信息量吗？',
        why: '{distinct} ÷ {submissions} = {share}，达到 {threshold} 才算有。',
        whyNot: '先算 {distinct} ÷ {submissions}，再和阈值比较。',
      },
    },
    labels: { informative: '有信息量', uninformative: '没有信息量' },
    legend: { current: '这次填的值、新找到的记录', marked: '这次又查到的', done: '已找到', idle: '还藏着' },
  },
  en: {
    name: 'Filling in a form',
    principle: [
      'Many pages are made only when a database is queried, and no link leads to them. To reach this hidden web, a crawler must fill in forms.',
      'There are too many combinations to try. So a few inputs, a template, are varied while the rest stay as they are. A template is informative if enough submissions give results not seen before, and only then is another input added. Sorting brings nothing new.',
      'A text box is first given the page’s top tf-idf words, then words from the records found. Only GET forms are submitted, since by convention GET changes nothing on a site.',
    ],
    questions: [
      'Which input is most useful, and which useless? How does the crawler know?',
      'Why is it hard to find everything through the text box?',
      'Why must POST forms be left alone?',
    ],
    code: {
      follow: 'follow links, and find the form',
      each: 'for each template, single inputs first:',
      submit: '  submit sample values; keep records',
      judge: '  enough new results: add an input',
      end: 'list the distinct records',
    },
    say: {
      follow: 'Links lead to {pages} pages. One has a form with {inputs} inputs to fill, and no link leads behind it.',
      submit: '“{query}” gives {listed} records{pages, plural, =1 {} other { on # pages}}, {added} of them new.',
      nothing: '“{query}” gives no record.',
      informative:
        '“{template}” gave {distinct} unseen results in {submissions} submissions. {share} reaches {threshold}, so it is informative.',
      uninformative:
        '“{template}” gave {distinct} unseen results in {submissions} submissions. That is under {threshold}, so it is not extended.',
      end: '{requests} requests uncovered {records} records. Links alone show {linkedRecords} of them.',
    },
    ask: {
      judge: {
        question:
          '“{template}” gave {distinct} unseen results in {submissions} submissions, and the threshold is {threshold}. Is it informative?',
        why: '{distinct} ÷ {submissions} = {share}, and it needs {threshold}.',
        whyNot: 'Compare {distinct} ÷ {submissions} with the threshold.',
      },
    },
    labels: { informative: 'Informative', uninformative: 'Not informative' },
    legend: { current: 'Filled in; newly found', marked: 'Found again', done: 'Found', idle: 'Still hidden' },
  },
});
