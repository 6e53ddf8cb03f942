import { z } from 'zod';
import { choice, integer, slider } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import type { Localised } from '../../words.ts';

export const MAX_SPIDERS = 8;

/** How pages are shared out. `dynamic` has no partitions: a coordinator gives the next URL to whoever is free. */
export type Split = 'address' | 'domain' | 'url' | 'dynamic';

/** What a spider does with a link into another's partition. */
export const MODES = {
  firewall: { zh: '防火墙', en: 'Firewall' },
  crossover: { zh: '交叉', en: 'Cross-over' },
  exchange: { zh: '交换', en: 'Exchange' },
} satisfies Record<string, Localised>;
export type Mode = keyof typeof MODES;

/** Times are simulated seconds. Pages and spiders are numbered from 0. */
export interface Download {
  spider: number;
  page: number;
  start: number;
  end: number;
  /** `repeat`: another spider had already begun this page. `foreign`: it lies in another's partition. */
  kind: 'own' | 'foreign' | 'repeat';
}

export interface Delivery {
  from: number;
  to: number;
  time: number;
  urls: number;
}

export interface ParallelFigures {
  downloads: number;
  distinct: number;
  overlap: number;
  coverage: number;
  /** URLs passed between spiders, or to and from the coordinator. */
  messages: number;
  communication: number;
  /** Downloads that began while another spider was on the same IP address. */
  clashes: number;
  seconds: number;
  /** Against one spider fetching the same distinct pages. */
  speedUp: number;
}

export interface ParallelChange {
  time: number;
  spider?: number;
  /** How many of the scene's downloads and deliveries have begun. */
  downloads: number;
  deliveries: number;
  messages: number;
  /** The length of each spider's queue. */
  queues: number[];
}

export interface ParallelScene {
  pages: { url: string; title: string; owner: number | undefined }[];
  /** The addresses or domains in each spider's partition. */
  partitions: string[][];
  downloads: Download[];
  deliveries: Delivery[];
  seconds: number;
}

export interface ParallelResult extends ParallelFigures {
  /** The same crawl with 1, 2, … spiders. */
  speedUps: number[];
  /** The same crawl in each mode. Empty where there are no partitions. */
  modes: (ParallelFigures & { mode: Mode })[];
}

export interface ParallelShapes {
  scene: ParallelScene;
  change: ParallelChange;
  result: ParallelResult;
}

const input = z.object({ crawl: z.string() });
export type ParallelInput = z.infer<typeof input>;

const spiders = slider({ label: { zh: '蜘蛛数', en: 'Spiders' }, initial: 3, min: 1, max: MAX_SPIDERS, step: 1 });
const params = {
  spiders,
  mode: choice<Mode>({ label: { zh: '模式', en: 'Mode' }, initial: 'exchange', options: MODES }),
  batch: integer({
    label: { zh: '攒够几个网址发一批', en: 'URLs in a batch' },
    initial: 3,
    min: 1,
    max: 1000,
    advanced: true,
  }),
};

const define = defineAlgorithm<ParallelShapes>();
export const parallelByAddress = define({ lab: 'crawl', id: 'parallel-ip', input, params });
export const parallelByDomain = define({ lab: 'crawl', id: 'parallel-domain', input, params });
export const parallelByUrl = define({ lab: 'crawl', id: 'parallel-url', input, params });
export const parallelDynamic = define({ lab: 'crawl', id: 'parallel-dynamic', input, params: { spiders } });
