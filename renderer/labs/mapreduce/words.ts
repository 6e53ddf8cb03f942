import { defineWords, type Language, type Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';

/** What differs from job to job. */
export interface JobWords {
  name: string;
  principle: string;
  question: string;
  /** Pseudocode. */
  map: string;
  reduce: string;
  /** What map does with a record, and reduce with a key's values, as clauses. */
  mapping: string;
  reducing: string;
  /** What else an exercise has to say for reduce's result to be worked out. */
  given?: string;
}

function zh(job: JobWords): AlgorithmWords {
  const worker = '{role, select, mapper {Mapper} other {Reducer}} {worker}';
  return {
    name: job.name,
    principle: [
      '数据多到一台机器处理不完时，MapReduce 把工作分给许多台。程序员只写两个函数：map 把一条记录变成若干键值对，reduce 把同一个键的所有值归并成结果。分工、传输和容错都由框架完成。',
      job.principle,
      '键交给哪个 Reducer，由它的散列值除以 Reducer 数的余数决定，所以同一个键不论出自哪台机器，都会到同一处。这里的散列值是键中各字符的编码之和。发送之前先在本机合并（combine），能少传很多数据。',
      'map 和 reduce 的结果只取决于输入。一台机器宕机，只要把它的任务交给别的机器重做，不必从头再来。',
    ],
    questions: [
      job.question,
      '为什么同一个键必须送到同一个 Reducer？',
      '关掉 combine，或者让一台机器宕机，结果和代价各有什么变化？',
    ],
    code: {
      split: '把输入切成分片，每台 Mapper 一片',
      mappers: '每台 Mapper 同时：',
      map: `  map：${job.map}`,
      combine: '  按键归组，能合并的先合并',
      partition: '  键 → Reducer (hash(键) mod R)',
      reducers: '每台 Reducer 同时：',
      shuffle: '  取回自己的分区，按键排序归组',
      reduce: `  reduce：${job.reduce}`,
      retry: '有机器宕机：换一台重做它的任务',
      output: '汇总各 Reducer 的输出',
    },
    say: {
      split: '把 {records} 条记录切成大小相近的 {mappers} 片，每台 Mapper 领一片，互不等待。',
      map: `Mapper {mapper} 读入 {record}，${job.mapping}，发出 {pairs} 个键值对。`,
      mapRest: 'Mapper {mapper} 照此又处理了 {rest} 条记录，累计发出 {emitted} 个键值对。图中只画出开头几个。',
      combine: 'Mapper {mapper} 先在本机合并相同的键：{emitted} 个键值对变成 {sent} 个，要传输的数据少了。',
      combineNothing: 'Mapper {mapper} 手里没有可以合并的键值对，仍是 {sent} 个。',
      group: 'Mapper {mapper} 只按键归组，不做合并，{sent} 个键值对都得经网络发出去。',
      partition: '“{key}”的散列值是 {hash}，除以 {reducers} 余 {reducer}，所以交给 Reducer {reducer}。',
      mapped:
        'Mapper {mapper} {rest, plural, =0 {} other {把其余 # 个键也分好了区，}}完成任务，备好了 {sent} 个键值对（各 Reducer 依次是 {sizes} 个）。',
      shuffle:
        'Reducer {reducer} 从各台 Mapper 取回 {pairs} 个键值对，排序后归成 {keys} 组。同一个键的值终于聚到了一起。',
      reduce: `Reducer {reducer} 处理“{key}”的 {count} 个值（{values}）：${job.reducing}，得到 {value}。`,
      reduced: 'Reducer {reducer} 完成任务，共输出 {keys} 个键。',
      fail: `${worker} 迟迟没有回应，主节点判定它宕机了。它做到一半的结果全部作废。`,
      retry: `主节点把 ${worker} 的任务交给备用机从头做。{role, select, mapper {输入分片还在} other {各 Mapper 的输出还在}}，别的机器都不用重做。`,
      done: '作业完成：{records} 条记录产生 {emitted} 个键值对，经网络传输 {shuffled} 个，输出 {keys} 个键。点一个键，可以看它走过的路。',
    },
    ask: {
      partition: {
        question: 'Mapper {mapper} 要发出键“{key}”，它的散列值是 {hash}，共有 {reducers} 台 Reducer。该送到哪一台？',
        why: '{hash} 除以 {reducers} 余 {reducer}。不论哪台 Mapper 发出“{key}”，都会送到这里。',
        whyNot: '不是 {picked}。算一算 {hash} 除以 {reducers} 的余数，Reducer 从 0 开始编号。',
      },
      reduce: {
        question: `Reducer {reducer} 收到“{key}”的值：{values}。${job.given ?? ''}reduce 的结果是多少？`,
        why: `${job.reducing}，得到 {value}。`,
        whyNot: `不是 {picked}。reduce 要${job.reducing}。`,
      },
    },
    legend: {
      current: '正在处理',
      waiting: '等待处理',
      done: '已完成',
      marked: '跟踪的键；备用机',
      rejected: '宕机',
      idle: '已用过',
    },
  };
}

function en(job: JobWords): AlgorithmWords {
  const worker = '{role, select, mapper {Mapper} other {Reducer}} {worker}';
  return {
    name: job.name,
    principle: [
      'When there is too much data for one machine, MapReduce shares the work among many. The programmer writes two functions: map turns a record into key-value pairs, and reduce folds all the values of one key into a result. The framework divides, transports and recovers.',
      job.principle,
      'A key goes to the reducer numbered by its hash modulo the number of reducers, so it reaches the same one from every machine. Here the hash is the sum of the key’s character codes. Combining on each mapper first leaves far less to send.',
      'What map and reduce give depends only on their input. When a machine fails, another does its task again, and nothing else is repeated.',
    ],
    questions: [
      job.question,
      'Why must a key always go to the same reducer?',
      'Turn combining off, or fail a machine. What happens to the result, and to the cost?',
    ],
    code: {
      split: 'split the input among the mappers',
      mappers: 'on every mapper at once:',
      map: `  map: ${job.map}`,
      combine: '  group by key, and combine',
      partition: '  key → reducer hash(key) mod R',
      reducers: 'on every reducer at once:',
      shuffle: '  fetch its partitions, sort, group',
      reduce: `  reduce: ${job.reduce}`,
      retry: 'if a worker fails, rerun its task',
      output: 'gather the reducers’ output',
    },
    say: {
      split:
        'The input is cut into splits of about equal size, one for each mapper. Records: {records}; mappers: {mappers}.',
      map: `Mapper {mapper} reads {record} and ${job.mapping}: {pairs, plural, one {# pair} other {# pairs}}.`,
      mapRest:
        'Mapper {mapper} does the same with {rest} more, and has emitted {emitted} pairs in all. Only the first are drawn.',
      combine:
        'Mapper {mapper} combines equal keys on the spot. {emitted} pairs become {sent}, so there is less to send.',
      combineNothing:
        'Mapper {mapper} has nothing to combine, and still holds {sent, plural, one {# pair} other {# pairs}}.',
      group: 'Mapper {mapper} groups by key without combining, so every pair crosses the network: {sent} in all.',
      partition: '“{key}” hashes to {hash}, and {hash} mod {reducers} is {reducer}. It goes to Reducer {reducer}.',
      mapped:
        'Mapper {mapper} {rest, plural, =0 {} other {partitions # more and }}is done. It holds {sent} pairs: {sizes} for the reducers in turn.',
      shuffle:
        'Reducer {reducer} fetches {pairs, plural, one {# pair} other {# pairs}} from the mappers and sorts them into {keys, plural, one {# group} other {# groups}}. Each key’s values are together at last.',
      reduce: `Reducer {reducer} takes the values of “{key}” ({values}) and ${job.reducing}: {value}.`,
      reduced: 'Reducer {reducer} is done, with {keys, plural, one {# key} other {# keys}}.',
      fail: `${worker} has stopped answering, so the master takes it for dead. Its half-done work is lost.`,
      retry: `The master gives the task of ${worker} to a backup. {role, select, mapper {The split} other {The mappers’ output}} is still there, so no other task runs again.`,
      done: 'Done. Records: {records}; pairs emitted: {emitted}; pairs sent: {shuffled}; keys: {keys}. Click a key to see where it has been.',
    },
    ask: {
      partition: {
        question:
          'Mapper {mapper} has the key “{key}”, which hashes to {hash}. Which of the {reducers} reducers gets it?',
        why: '{hash} mod {reducers} is {reducer}. Every mapper sends “{key}” there.',
        whyNot: 'Not {picked}. Work out {hash} mod {reducers}; reducers count from 0.',
      },
      reduce: {
        question: `Reducer {reducer} has these values for “{key}”: {values}. ${job.given ?? ''}What does reduce give?`,
        why: `Reduce ${job.reducing}: {value}.`,
        whyNot: `Not {picked}. Reduce ${job.reducing}.`,
      },
    },
    legend: {
      current: 'In hand',
      waiting: 'Waiting',
      done: 'Done',
      marked: 'Followed key; backup',
      rejected: 'Failed',
      idle: 'Used',
    },
  };
}

export function wordsOfJob(job: Record<Language, JobWords>): Localised<AlgorithmWords> {
  return defineWords({ zh: zh(job.zh), en: en(job.en) });
}
