import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const recordsLabels = defineWords({
  zh: {
    url: '列表页',
    example: (number: number) => `示例 ${number}`,
    children: (parent: string) => `<${parent}> 的子节点：文字与标签序列`,
    distance: '距离',
    source: '网页源码',
    records: '记录',
    field: '字段',
    left: '左分隔符',
    right: '右分隔符',
    mark: '标记两条示例',
    markHint: '包装器归纳要用两条示例记录。先选一条示例，再按次序点击它的各个字段；再点一次取消。',
    marking: '正在标记',
    clear: '清空',
    run: '抽取记录',
  },
  en: {
    url: 'List page',
    example: (number) => `Example ${number}`,
    children: (parent) => `Children of <${parent}>: text and tags`,
    distance: 'distance',
    source: 'The page’s source',
    records: 'Records',
    field: 'Field',
    left: 'Left',
    right: 'Right',
    mark: 'Mark two examples',
    markHint:
      'A wrapper is learnt from two records. Choose an example, then click its values in order. A second click takes one off.',
    marking: 'Marking',
    clear: 'Clear',
    run: 'Extract',
  },
});

export const regionsWords = defineWords<AlgorithmWords>({
  zh: {
    name: '找重复的记录（MDR）',
    principle: [
      '列表页上的记录出自同一个模板，所以它们是同一个父节点下相邻的子节点，标签序列几乎一样。MDR 不需要任何示例，只靠这一点就能找到它们。',
      '距离 = 两个标签序列的编辑距离 ÷ 平均长度。连续两个以上的距离都不超过阈值，就是一个数据区域。一条记录也可能由两三个相邻节点组成，所以还会成组比较。菜单同样是重复的，这里把文字多、字段多的区域排在前面。',
    ],
    questions: ['除了商品列表，它还找到了哪些区域？为什么？', '阈值太小或太大，各会出什么错？'],
    code: {
      each: '自上而下，对每个父节点：',
      compare: '  比较相邻子节点的标签序列',
      region: '  连续相似的一段是数据区域',
      table: '取主要区域，按位置对齐成表',
    },
    say: {
      alike: '{parent} 的第 {first}、{second} 个子节点距离是 {gap}，不超过 {tolerance}：结构相似。',
      unlike: '{parent} 的第 {first}、{second} 个子节点距离是 {gap}，超过了 {tolerance}：结构不同。',
      region: '{parent} 下面有一个数据区域：{records} 条记录，每条由 {size} 个节点组成。',
      table: '共找到 {regions} 个数据区域。把排第 {region} 的对齐，得到 {rows} 行、{columns} 列的表。',
    },
    ask: {
      alike: {
        question: '{parent} 的第 {first}、{second} 个子节点，距离是 {gap}，阈值是 {tolerance}。它们算相似吗？',
        why: '距离不超过 {tolerance} 才算相似，这里是 {gap}。',
        whyNot: '距离越小越相似。再和阈值比一比。',
      },
    },
    labels: { alike: '相似', unlike: '不相似' },
    legend: { current: '正在比较', done: '数据区域里的记录', idle: '其他节点' },
  },
  en: {
    name: 'Repeated records (MDR)',
    principle: [
      'A list’s records come from one template, so they are neighbours under one parent with nearly the same tags. MDR finds them by that alone, with no examples.',
      'Distance is the edit distance of two tag sequences over their mean length. A run within the threshold is a data region. Groups of two or three siblings are compared too. Menus also repeat, so here regions with more text and fields rank first.',
    ],
    questions: [
      'Which other regions did it find, and why?',
      'What goes wrong if the threshold is too small, or too large?',
    ],
    code: {
      each: 'for each parent, from the top:',
      compare: '  compare neighbours’ tags',
      region: '  a run of like ones is a region',
      table: 'line the main region up as a table',
    },
    say: {
      alike: 'Children {first} and {second} of {parent} are {gap} apart, within {tolerance}: they are alike.',
      unlike: 'Children {first} and {second} of {parent} are {gap} apart, more than {tolerance}: they differ.',
      region: '{parent} holds a data region: {records} records of {size, plural, one {one node} other {# nodes}} each.',
      table: 'Data regions found: {regions}. Number {region} lines up as {rows} rows and {columns} columns.',
    },
    ask: {
      alike: {
        question:
          'Children {first} and {second} of {parent} are {gap} apart, and the threshold is {tolerance}. Are they alike?',
        why: 'They are alike up to {tolerance}, and this is {gap}.',
        whyNot: 'A smaller distance means more alike. Compare it with the threshold again.',
      },
    },
    labels: { alike: 'Alike', unlike: 'Not alike' },
    legend: { current: 'Being compared', done: 'Records of a region', idle: 'Other nodes' },
  },
});

export const wrapperWords = defineWords<AlgorithmWords>({
  zh: {
    name: '从两条示例学包装器',
    principle: [
      '同一模板生成的记录，每个字段前后的源码都一样。标出两条记录，就能学出一个包装器：字段前面的公共后缀是左分隔符，后面的公共前缀是右分隔符。',
      '左分隔符不能在更早的位置出现，右分隔符不能出现在字段值里。学好以后，从头到尾轮流查找各对分隔符，夹在中间的就是数据。与 MDR 相比，它要人来标记，但只取你想要的字段；网站一改版，就得重新学。',
    ],
    questions: ['为什么一条示例不够？', '网站改版后，包装器和 MDR 哪个还能用？'],
    code: {
      mark: '对每个字段，找到它在两条示例中的位置：',
      left: '  左分隔符 ← 前文的公共后缀',
      right: '  右分隔符 ← 后文的公共前缀',
      extract: '扫描全页，取出分隔符之间的内容',
    },
    say: {
      mark: '第 {field} 个字段的两个示例是“{a}”和“{b}”。看看它们前后的源码有什么相同。',
      left: '两处的前面都是 {left}，把它当作左分隔符。',
      right: '两处的后面都是 {right}，把它当作右分隔符。',
      extract: '按分隔符依次查找，取出第 {number} 条记录（共 {total} 条）。',
    },
    ask: {
      left: {
        question: '哪一个能作“{a}”和“{b}”的左分隔符？',
        why: '{left} 紧挨在两个值的前面。',
        whyNot: '{picked} 出现在值的后面。',
      },
    },
    legend: { current: '字段值', waiting: '左分隔符', marked: '右分隔符' },
  },
  en: {
    name: 'A wrapper from two examples',
    principle: [
      'Records from one template have the same source around each field. Two marked records give a wrapper: a common suffix of what comes before a field is its left delimiter, and a common prefix of what follows is its right.',
      'A left delimiter must not occur earlier, nor a right one inside a value. Scanning for the pairs in turn then yields the data. Unlike MDR it needs marking, but takes only the fields that you want. A redesign of the site breaks it.',
    ],
    questions: ['Why is one example not enough?', 'After a redesign, which still works: the wrapper or MDR?'],
    code: {
      mark: 'for each field, find both examples:',
      left: '  left ← common suffix before',
      right: '  right ← common prefix after',
      extract: 'scan the page for what lies between',
    },
    say: {
      mark: 'Field {field} has the examples “{a}” and “{b}”. See what the source around them shares.',
      left: 'Both come after {left}, which becomes the left delimiter.',
      right: 'Both come before {right}, which becomes the right delimiter.',
      extract: 'Scanning for the delimiters yields record {number} of {total}.',
    },
    ask: {
      left: {
        question: 'Which can be the left delimiter of “{a}” and “{b}”?',
        why: '{left} stands right before both.',
        whyNot: '{picked} comes after them.',
      },
    },
    legend: { current: 'Value', waiting: 'Left delimiter', marked: 'Right delimiter' },
  },
});
