import { z } from 'zod';
import type { Localised } from '../../words.ts';

/** The name by which robots.txt addresses this crawler. */
export const CRAWLER_NAME = 'SpiderLab';

/**
 * Where an address lies, from the outside in. A page may lead the crawler outwards, never inwards. `fake-ip` is a name
 * for which a proxy has made up an address: most likely a public site, so it gets hardly more trust than one.
 */
export const ZONES = ['public', 'fake-ip', 'practice', 'private', 'loopback'] as const;
export type Zone = (typeof ZONES)[number];

/** Why a URL gave no page, as a clause. */
export const FETCH_PROBLEMS = {
  dns: { zh: '找不到这台主机，请检查网址和网络', en: 'the host was not found; check the address and the network' },
  unreachable: { zh: '连不上这台主机', en: 'the host could not be reached' },
  proxy: { zh: '连不上系统设置的代理服务器', en: 'the system’s proxy could not be reached' },
  tls: {
    zh: '无法建立安全连接，证书可能无效',
    en: 'no secure connection could be made; the certificate may be invalid',
  },
  timeout: { zh: '服务器迟迟不把内容发完', en: 'the server took too long' },
  'cut-short': { zh: '内容传到一半就断了', en: 'the response was cut short' },
  'too-large': { zh: '内容超过了 10 MB 的上限', en: 'the body is past the limit of 10 MB' },
  garbled: { zh: '响应的格式、压缩或编码有误', en: 'the response’s format, compression or encoding is broken' },
  private: {
    zh: '外部网页不能把蜘蛛引向本机或内网',
    en: 'an outside page may not lead to a loopback or private address',
  },
  robots: { zh: 'robots.txt 不允许抓取', en: 'robots.txt forbids it' },
  'robots-failed': {
    zh: '服务器给不出 robots.txt，按规定视为全站禁止抓取',
    en: 'the server failed to give its robots.txt, which counts as forbidding the whole site',
  },
  busy: { zh: '服务器要求等待两分钟以上', en: 'the server asks for a wait of over two minutes' },
  status: { zh: '服务器返回了错误', en: 'the server answered with an error' },
  'not-html': { zh: '这不是网页', en: 'it is not a web page' },
  'redirect-loop': { zh: '重定向绕成了圈，或者次数太多', en: 'its redirects go in a circle or never end' },
  'bad-redirect': { zh: '重定向的目标不是有效的网址', en: 'it redirects to something that is not a web address' },
  'not-stored': { zh: '实验本里没有保存这个网页', en: 'the notebook does not hold it' },
} satisfies Record<string, Localised>;
export type FetchProblem = keyof typeof FETCH_PROBLEMS;

const robotsVerdictSchema = z.object({
  allowed: z.boolean(),
  /** Absent when no rule matches, which allows the URL. */
  rule: z.object({ line: z.number(), text: z.string() }).optional(),
});
export type RobotsVerdict = z.infer<typeof robotsVerdictSchema>;

const headersSchema = z.record(z.string(), z.string());

/** One request and its answer, without the body. */
export const exchangeSchema = z.object({
  url: z.string(),
  /** Absent when no request was sent. */
  request: headersSchema.optional(),
  /** 0 when no answer came. */
  status: z.number(),
  /** By lower-case name. */
  headers: headersSchema,
  address: z.string(),
  zone: z.enum(ZONES),
  bytes: z.number(),
  milliseconds: z.number(),
  robots: robotsVerdictSchema.optional(),
  problem: z.enum(Object.keys(FETCH_PROBLEMS) as FetchProblem[]).optional(),
});
export type Exchange = z.infer<typeof exchangeSchema>;

export function describeProblem(problem: FetchProblem, status: number): Localised {
  const { zh, en } = FETCH_PROBLEMS[problem];
  return problem === 'status' ? { zh: `${zh} ${status}`, en: `${en}, ${status}` } : { zh, en };
}
