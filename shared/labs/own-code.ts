import type { Localised } from '../words.ts';

export const MAX_CODE_CHARACTERS = 100_000;

/** What a student's code may use: in one call, in a whole run, and at any moment. */
export const CODE_LIMITS = { callSeconds: 1, runSeconds: 20, megabytes: 64 };

function at(line: number | undefined, { zh, en }: Localised): Localised {
  return line === undefined ? { zh, en } : { zh: `第 ${line} 行：${zh}`, en: `Line ${line}: ${en}` };
}

/** The name of an error that the host's checks throw inside the sandbox. Its message is a key of `SLIPS`. */
export const SLIP = 'Slip';

const SLIPS = {
  key: {
    zh: 'emit 的第一个参数是键，应是字符串或数。',
    en: 'The first argument of emit is the key: a string or a number.',
  },
  value: {
    zh: 'emit 的第二个参数是值，不能省略，也不能是 undefined 或 NaN。',
    en: 'The second argument of emit is the value, which is missing, undefined or NaN.',
  },
  result: {
    zh: '这个函数没有返回结果，或返回了 NaN。是不是忘了写 return？',
    en: 'This function returned nothing, or NaN. Is a return missing?',
  },
} satisfies Record<string, Localised>;
export type Slip = keyof typeof SLIPS;

export function isSlip(text: unknown): text is Slip {
  return typeof text === 'string' && Object.hasOwn(SLIPS, text);
}

export const codeProblems = {
  slip: (line: number | undefined, slip: Slip): Localised => at(line, SLIPS[slip]),
  unknownName: (line: number | undefined, name: string): Localised =>
    at(line, {
      zh: `没有 ${name} 这个名字。是拼错了，还是忘了声明？沙箱里也没有 console、document 和 require。`,
      en: `Nothing is called ${name}. Is it misspelt, or not declared? The sandbox has no console, document or require.`,
    }),
  syntax: (line: number | undefined, detail: string): Localised =>
    at(line, {
      zh: `语法有误（${detail}）。括号和引号配对了吗？标点是半角的吗？`,
      en: `The syntax is wrong (${detail}). Are brackets and quotes paired, and is the punctuation ASCII?`,
    }),
  thrown: (line: number | undefined, detail: string): Localised =>
    at(line, { zh: `代码出错了（${detail}）。`, en: `The code failed (${detail}).` }),
  endless: (line: number | undefined): Localised =>
    at(line, {
      zh: `一次调用超过了 ${CODE_LIMITS.callSeconds} 秒，已经停止。这里是不是有死循环？`,
      en: `One call took over ${CODE_LIMITS.callSeconds} s and was stopped. Is there an endless loop here?`,
    }),
  slow: (line: number | undefined): Localised =>
    at(line, {
      zh: `代码累计运行超过了 ${CODE_LIMITS.runSeconds} 秒，已经停止。请换一份小一些的输入。`,
      en: `The code ran for over ${CODE_LIMITS.runSeconds} s in all and was stopped. Try a smaller input.`,
    }),
  memory: (line: number | undefined): Localised =>
    at(line, {
      zh: `代码用掉的内存超过了 ${CODE_LIMITS.megabytes} MB，已经停止。`,
      en: `The code used over ${CODE_LIMITS.megabytes} MB of memory and was stopped.`,
    }),
  recursion: (line: number | undefined): Localised =>
    at(line, {
      zh: '函数调用的层数太多了。递归有终止条件吗？',
      en: 'Calls are nested too deeply. Does the recursion ever stop?',
    }),
  missing: (signature: string): Localised => ({
    zh: `代码里缺少函数 ${signature}。`,
    en: `The code has no function ${signature}.`,
  }),
  notAPriority: (line: number | undefined, url: string, given: string): Localised =>
    at(line, {
      zh: `priority 应返回一个有限的数，或用 null 表示不抓；对 ${url} 却返回了 ${given}。`,
      en: `priority must return a finite number, or null to drop the link. For ${url} it returned ${given}.`,
    }),
};
