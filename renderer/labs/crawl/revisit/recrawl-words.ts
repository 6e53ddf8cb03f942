import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const recrawlLabels = defineWords({
  zh: {
    pages: (done: number, all: number) => `已询问 ${done} / ${all} 个网页`,
    click: '（点击查看）',
    url: '网址',
    request: '蜘蛛的请求',
    response: '服务器的回答',
    changes: '文字的变化',
    reordered: '文字没有增减，只是顺序变了。',
    more: (count: number) => `另有 ${count} 行变化没有列出。`,
    day: '练习网过了几天',
    hint: '真实网站按它现在的样子比较。',
    outcomes: {
      unmodified: '未修改',
      same: '重新下载，文字相同',
      changed: '内容变了',
      moved: '已搬走',
      gone: '已删除',
      failed: '抓取失败',
    },
  },
  en: {
    pages: (done, all) => `${done} of ${all} pages asked`,
    click: ' (click one)',
    url: 'URL',
    request: 'The request',
    response: 'The answer',
    changes: 'What changed',
    reordered: 'The same lines, in another order.',
    more: (count) => `${count} more changed lines are not shown.`,
    day: 'Days later on the practice web',
    hint: 'A real site is compared as it is now.',
    outcomes: {
      unmodified: 'Not modified',
      same: 'Sent again, same text',
      changed: 'Changed',
      moved: 'Moved',
      gone: 'Gone',
      failed: 'Failed',
    },
  },
});

export const recrawlWords = defineWords<AlgorithmWords>({
  zh: {
    name: '重访：条件请求',
    principle: [
      '重访不必把每个网页重新下载一遍。上次抓取时，服务器给了 ETag（内容的版本标记）和 Last-Modified（最后修改时间）；这次把它们放进 If-None-Match 和 If-Modified-Since 请求头，问一句“变了吗”。',
      '没变，服务器只回一个不带正文的 304；变了，才回 200 和新网页。两个头都有时以 ETag 为准。有的服务器两样都不给，或者每次都说变了，所以收到新网页后还要比较文字。原来的抓取不会被改动。',
    ],
    questions: ['304 省下了什么，没有省下什么？', '哪类网页变得最多？你会怎样调整它们的重访频率？'],
    code: {
      start: '对上次抓到的每个网页：',
      ask: '  带上 ETag 和修改时间发出请求',
      keep: '  304：沿用副本',
      compare: '  200：与副本逐行比较',
      lost: '  其他：已搬走、已删除或失败',
      end: '汇总变化',
    },
    say: {
      start: '实验本里存着 {count} 个网页。现在逐个询问服务器：它们变了吗？',
      askTag: '请求 {url}，并告诉服务器：我手里的版本是 {etag}，没变就不用再发了。',
      askDate: '请求 {url}。上次没有 ETag，就问：{lastModified} 之后改过吗？',
      askPlain: '请求 {url}。上次服务器既没给 ETag，也没给修改时间，只好整页重新下载。',
      unmodified: '服务器回答 304：{url} 没有变。沿用副本，少下载 {bytes} 字节。',
      same: '服务器重新发来了 {url}，但文字与副本完全相同。',
      changed: '服务器回答 {status}：{url} 变了，新增 {added} 行，删去 {removed} 行。',
      moved: '服务器回答 {status}：{url} 已经搬到别的网址。',
      gone: '服务器回答 {status}：{url} 已被删除，应当从索引中去掉。',
      failed: '这次没能取到 {url}，先保留副本。',
      end: '问了 {count} 个网页：{changed} 个变了，{unmodified} 个回答 304，少下载了 {saved} KB。',
    },
    ask: {
      status: {
        question: '副本的 ETag 是 {oldTag}，服务器上现在是 {newTag}。服务器会怎样回答？',
        why: '两个 ETag 相同就回答 304，不同就回答 200 并发来新网页。',
        whyNot: '再比一比这两个 ETag 是否相同。',
      },
    },
    legend: { current: '正在询问', waiting: '还没问', done: '没有变', marked: '变了', rejected: '搬走、删除或失败' },
  },
  en: {
    name: 'Revisit: conditional requests',
    principle: [
      'A revisit need not download every page again. Last time the server gave an ETag, which marks the version, and Last-Modified. Sending them back as If-None-Match and If-Modified-Since asks whether the page has changed.',
      'If not, the answer is 304 with no body; otherwise it is 200 and the new page. The ETag decides when both are sent. Some servers give neither, or always claim a change, so the text is compared too. The stored crawl is left as it was.',
    ],
    questions: [
      'What does a 304 save, and what does it not?',
      'Which pages change most, and how often would you revisit them?',
    ],
    code: {
      start: 'for each stored page:',
      ask: '  request it with its ETag and date',
      keep: '  304: keep the copy',
      compare: '  200: compare line by line',
      lost: '  else: moved, gone or failed',
      end: 'sum up the changes',
    },
    say: {
      start: 'The notebook holds {count} pages. Ask the server about each: has it changed?',
      askTag: 'Request {url}, saying that version {etag} need not be sent again.',
      askDate: 'Request {url}. It had no ETag, so ask whether it has changed since {lastModified}.',
      askPlain: 'Request {url}. It had neither an ETag nor a date, so all of it must be downloaded.',
      unmodified: '304: {url} has not changed. The copy stays, and {bytes} bytes are saved.',
      same: 'The server sent {url} again, but its text is the same.',
      changed: '{status}: {url} has changed. Lines added: {added}; removed: {removed}.',
      moved: '{status}: {url} has moved to another address.',
      gone: '{status}: {url} is gone, and should leave the index.',
      failed: '{url} could not be fetched this time, so the copy stays.',
      end: 'Of {count} pages, {changed} changed and {unmodified} answered 304, which saved {saved} KB.',
    },
    ask: {
      status: {
        question: 'The copy’s ETag is {oldTag}, and the server’s is now {newTag}. What does it answer?',
        why: 'Equal tags give 304. Different ones give 200 and the new page.',
        whyNot: 'Compare the two tags again.',
      },
    },
    legend: {
      current: 'Being asked',
      waiting: 'Not asked yet',
      done: 'Unchanged',
      marked: 'Changed',
      rejected: 'Moved, gone or failed',
    },
  },
});
