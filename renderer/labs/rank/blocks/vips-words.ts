import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const blockLabels = defineWords({
  zh: {
    page: '网页',
    outline: '分块示意（数字是内聚度）',
    separators: '分隔条（数字是权重）',
    tree: '块的层次',
    block: '块',
    coherence: '内聚度',
    importance: '各块的重要度 X',
    shares: (plain: string) => `各链接的份额（平分时各 ${plain}）`,
    x: 'X：页面 → 块',
    z: 'Z：块 → 页面',
    xz: 'XZ：页面 → 页面',
    map: '各页面的块',
    blocks: '得分最高的块',
    url: '网址',
    open: '打开 HTML…',
    divide: '分块',
  },
  en: {
    page: 'The page',
    outline: 'Blocks, with their coherence',
    separators: 'Separators, with their weights',
    tree: 'Tree of blocks',
    block: 'Block',
    coherence: 'Coherence',
    importance: 'Importance of each block, X',
    shares: (plain) => `Link shares (${plain} if equal)`,
    x: 'X: page → block',
    z: 'Z: block → page',
    xz: 'XZ: page → page',
    map: 'The blocks of each page',
    blocks: 'Top blocks',
    url: 'URL',
    open: 'Open HTML…',
    divide: 'Divide',
  },
});

export const vipsWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'VIPS 视觉分块',
    principle: [
      '人一眼就能分出导航、正文和广告，靠的不是 HTML 标签，而是留白、线条、底色和字号。VIPS 先把网页真正排好版，再照这些线索分块。',
      '分一块分三步：把它拆成碎片，纯文字的、很小的、自带底色的节点不再拆；找出碎片之间横贯或纵贯的分隔条，算出权重；把轻的分隔条两边合并起来，只留下最重的。',
      '这里的权重是：每 10 像素留白 1 分（最多 4 分），底色不同加 5，有分隔线加 2，下方字号变大加 2，分栏加 3，两边样式相同减 1。块的内聚度 = 10 − 块内最重分隔条的权重。',
      '内聚度达不到要求的块，到下一层接着分。要求越高，分得越细。',
    ],
    questions: [
      '广告是靠哪条线索和正文分开的？',
      '把要求的内聚度调到 9，正文会怎样？调到 3 呢？',
      '在“更多设置”里改用不渲染的估算版面，哪些块分错了？',
    ],
    code: {
      start: '排版，把整页作为第一块入队',
      repeat: '依次取出一块：',
      keep: '  内聚度够高：不再分',
      pool: '  否则拆成碎片',
      separate: '    找出分隔条，算权重',
      merge: '    并掉轻的分隔条，子块入队',
      done: '不再分的块就是结果',
    },
    say: {
      start: '网页排好了版，共有 {boxes} 个看得见的盒子。先把整页当作一块。',
      poolPage: '先把整页拆成 {pieces} 个碎片：纯文字的、很小的、自带底色的节点暂时不往下拆。',
      pool: '第 {level} 层的块 {id} 内聚度只有 {coherence}，不到 {wanted}，要继续分。它由 {pieces} 个碎片组成。',
      separate:
        '碎片之间有 {separators} 条分隔条。最重的一条留白 {gap} 像素{background, select, true {，两边底色不同} other {}}{rule, select, true {，还有分隔线} other {}}，权重 {weight}。',
      merge: '较轻的分隔条两边先合并，只在权重达到或接近 {weight} 的地方分开，得到 {children} 个子块。',
      keep: '块 {id}“{label}”的内聚度是 {coherence}，达到了 {wanted}，不再分。',
      deep: '块 {id}“{label}”已经分到了层数上限，就此停下。',
      done: '分到第 {levels} 层，每一块都不必再分，一共 {blocks} 块。',
    },
    ask: {
      divide: {
        question: '块 {id}“{label}”里最重的分隔条权重是 {weight}，要求的内聚度是 {wanted}。还要继续分吗？',
        why: '它的内聚度是 {coherence}，要求是 {wanted}：低于要求才继续分。',
        whyNot: '内聚度是 10 减去最重分隔条的权重，再和 {wanted} 比一比。',
      },
    },
    labels: { divide: '继续分', keep: '不再分' },
    legend: { current: '正在分的块', marked: '碎片', waiting: '等待检查', done: '分好的块' },
  },
  en: {
    name: 'VIPS visual blocks',
    principle: [
      'A reader tells navigation, text and adverts apart by space, lines, backgrounds and type, not by tags. VIPS really lays the page out, and divides it by those clues.',
      'Dividing a block takes three steps: break it into pieces, leaving text, small nodes and nodes with their own background whole; weigh the separators that run between the pieces; merge across all but the heaviest.',
      'The weights here: 1 for every 10 pixels of space, up to 4; 5 for a change of background; 2 for a rule; 2 for larger type below; 3 between columns; −1 between like pieces. A block’s coherence is 10 less its heaviest separator.',
      'A block that is not coherent enough is divided again at the next level. The more you ask, the finer the blocks.',
    ],
    questions: [
      'Which clue parts the advert from the text?',
      'What happens to the article at a coherence of 9? At 3?',
      'With the estimated layout under More settings, which blocks go wrong?',
    ],
    code: {
      start: 'lay out; queue the whole page',
      repeat: 'take each block in turn:',
      keep: '  coherent enough: keep it',
      pool: '  else break it into pieces',
      separate: '    weigh the separators',
      merge: '    merge across light ones; queue',
      done: 'the kept blocks are the result',
    },
    say: {
      start: 'The page is laid out as {boxes} visible boxes. To begin with, it is one block.',
      poolPage:
        'The page breaks into {pieces, plural, one {# piece} other {# pieces}}. Text, small nodes and nodes with their own background stay whole for now.',
      pool: 'Block {id}, at level {level}, has a coherence of {coherence}, short of {wanted}, so it is divided. It has {pieces, plural, one {# piece} other {# pieces}}.',
      separate:
        'Of {separators, plural, one {# separator} other {# separators}}, the heaviest is {gap} pixels wide{background, select, true {, at a change of background} other {}}{rule, select, true {, with a rule} other {}}, and weighs {weight}.',
      merge:
        'Pieces merge across the lighter separators. Those at or near {weight} leave {children, plural, one {# block} other {# blocks}}.',
      keep: 'Block {id}, “{label}”, has a coherence of {coherence}, which meets {wanted}. It stays whole.',
      deep: 'Block {id}, “{label}”, is at the deepest level allowed, and stays whole.',
      done: 'At level {levels} nothing is left to divide. The page has {blocks, plural, one {# block} other {# blocks}}.',
    },
    ask: {
      divide: {
        question:
          'The heaviest separator in block {id}, “{label}”, weighs {weight}, and a coherence of {wanted} is asked. Is it divided?',
        why: 'Its coherence is {coherence}, and only a block below {wanted} is divided.',
        whyNot: 'Coherence is 10 less the heaviest separator. Compare that with {wanted}.',
      },
    },
    labels: { divide: 'Divide it', keep: 'Keep it' },
    legend: { current: 'Being divided', marked: 'Piece', waiting: 'Waiting', done: 'Finished block' },
  },
});
