// Cho and Garcia-Molina's parallel crawlers, simulated on the link graph of a stored crawl.
import type {
  Delivery,
  Download,
  Mode,
  ParallelChange,
  ParallelFigures,
  Split,
} from '../../../shared/labs/crawl/parallel.ts';
import { NO_RECORDER, type Decision, type Recorder, type Values } from '../../../shared/trace.ts';
import { ownerOf, PageQueue, type Task } from './partition.ts';

export interface ParallelPlan {
  split: Split;
  spiders: number;
  /** These two mean nothing to the dynamic split. */
  mode: Mode;
  batch: number;
}

export interface Schedule {
  figures: ParallelFigures;
  downloads: Download[];
  deliveries: Delivery[];
}

interface Spider {
  id: number;
  /** Under the dynamic split, all spiders share the coordinator's. */
  own: PageQueue;
  /** Links that it has met and that are not its own. Only cross-over mode takes any out again. */
  foreign: PageQueue;
  /** Pages waiting to be sent, by owner. */
  outboxes: number[][];
  busy: Download | undefined;
}

class Team {
  readonly #tasks: Task[];
  readonly #plan: ParallelPlan;
  readonly #recorder: Recorder<ParallelChange>;
  readonly #isDynamic: boolean;
  readonly #spiders: Spider[];
  readonly #downloads: Download[] = [];
  readonly #deliveries: Delivery[] = [];
  readonly #begun = new Set<number>();
  #time = 0;
  #messages = 0;
  #clashes = 0;

  constructor(tasks: Task[], plan: ParallelPlan, recorder: Recorder<ParallelChange>) {
    this.#tasks = tasks;
    this.#plan = plan;
    this.#recorder = recorder;
    this.#isDynamic = plan.split === 'dynamic';
    const central = this.#isDynamic ? new PageQueue() : undefined;
    this.#spiders = Array.from({ length: plan.spiders }, (_, id) => ({
      id,
      own: central ?? new PageQueue(),
      foreign: new PageQueue(),
      outboxes: Array.from({ length: plan.spiders }, () => []),
      busy: undefined,
    }));
  }

  run(): Schedule {
    this.#tell('start', 'start', undefined, { spiders: this.#plan.spiders, pages: this.#tasks.length });
    for (const spider of this.#spiders) this.#seed(spider);
    for (;;) {
      for (const spider of this.#spiders) if (!spider.busy) this.#begin(spider);
      const running = this.#spiders.flatMap(({ busy }) => busy ?? []);
      if (running.length === 0) break;
      this.#finish(running.reduce((first, other) => (other.end < first.end ? other : first)));
    }
    const figures = this.#figures();
    this.#tell('end', 'end', undefined, {
      ...figures,
      pages: this.#tasks.length,
      seconds: Number(this.#time.toFixed(1)),
    });
    return { figures, downloads: this.#downloads, deliveries: this.#deliveries };
  }

  #owner(page: number): number {
    return ownerOf(this.#tasks[page], this.#plan.spiders);
  }

  /** Each spider starts on the first page of its partition, or the coordinator on the first of all. */
  #seed(spider: Spider): void {
    if (this.#isDynamic) return void spider.own.add(0);
    const page = this.#tasks.findIndex((_, candidate) => this.#owner(candidate) === spider.id);
    if (page < 0) return this.#tell('split', 'unused', spider);
    spider.own.add(page);
    const { key, hash, label } = this.#tasks[page];
    const values = { key, hash: String(hash), url: label, spiders: this.#plan.spiders };
    this.#tell('split', 'seed', spider, values, this.#whichSpider('owner', spider));
  }

  #begin(spider: Spider): void {
    const mayCross = !this.#isDynamic && this.#plan.mode === 'crossover';
    const isOwn = spider.own.size > 0;
    const page = isOwn ? spider.own.take() : mayCross ? spider.foreign.take() : undefined;
    if (page === undefined) return;
    const { server, seconds, label, key, hash } = this.#tasks[page];
    const decision = isOwn ? this.#whichSpider(this.#isDynamic ? 'free' : 'owner', spider) : undefined;
    if (this.#spiders.some(({ busy }) => busy && this.#tasks[busy.page].server === server)) this.#clashes++;
    if (this.#isDynamic) this.#messages++;
    const kind = this.#begun.has(page) ? 'repeat' : isOwn ? 'own' : 'foreign';
    this.#begun.add(page);
    spider.busy = { spider: spider.id, page, start: this.#time, end: this.#time + seconds, kind };
    this.#downloads.push(spider.busy);
    const values = { url: label, key, hash: String(hash), spiders: this.#plan.spiders };
    this.#tell(isOwn ? 'take' : 'crossover', kind, spider, values, decision);
  }

  #finish({ spider: id, page, end }: Download): void {
    const spider = this.#spiders[id];
    const { links, label } = this.#tasks[page];
    this.#time = end;
    spider.busy = undefined;
    const isOwn = (link: number): boolean => this.#isDynamic || this.#owner(link) === id;
    const added = links.filter((link) => isOwn(link) && spider.own.add(link)).length;
    // A spider passes each URL on once. It cannot know whether another has done so already.
    const foreign = links.filter((link) => (this.#isDynamic || !isOwn(link)) && spider.foreign.add(link));
    const values = { url: label, added, foreign: foreign.length };
    if (this.#isDynamic) {
      this.#messages += foreign.length;
      return this.#tell('report', 'report', spider, values);
    }
    const { mode } = this.#plan;
    this.#tell(foreign.length > 0 ? mode : 'links', foreign.length > 0 ? mode : 'links', spider, values);
    if (mode !== 'exchange') return;
    for (const link of foreign) spider.outboxes[this.#owner(link)].push(link);
    // One that is about to fall idle sends what it has, or the others might wait for ever.
    const due = spider.own.size > 0 ? this.#plan.batch : 1;
    for (const other of this.#spiders) if (spider.outboxes[other.id].length >= due) this.#send(spider, other);
  }

  #send(from: Spider, to: Spider): void {
    const pages = from.outboxes[to.id].splice(0);
    const added = pages.filter((page) => to.own.add(page)).length;
    this.#messages += pages.length;
    this.#deliveries.push({ from: from.id, to: to.id, time: this.#time, urls: pages.length });
    this.#tell('exchange', 'send', from, { to: to.id + 1, urls: pages.length, added });
  }

  #whichSpider(ask: string, chosen: Spider): Decision | undefined {
    if (!this.#recorder.step || this.#spiders.length < 2) return undefined;
    const candidates = this.#spiders.map(({ id, busy }) => ({
      id: `spider-${id}`,
      label: `spider${id + 1}`,
      values: { busy: busy ? 'yes' : 'no', remainder: id },
    }));
    return { kind: 'choice', ask, candidates, chosen: candidates[chosen.id].id };
  }

  #figures(): ParallelFigures {
    const [downloads, distinct] = [this.#downloads.length, this.#begun.size];
    const alone = [...this.#begun].reduce((total, page) => total + this.#tasks[page].seconds, 0);
    return {
      downloads,
      distinct,
      overlap: (downloads - distinct) / distinct,
      coverage: distinct / this.#tasks.length,
      messages: this.#messages,
      communication: this.#messages / downloads,
      clashes: this.#clashes,
      seconds: this.#time,
      speedUp: alone / this.#time,
    };
  }

  #tell(line: string, say: string, spider: Spider | undefined, values: Values = {}, decision?: Decision): void {
    this.#recorder.step?.({
      line,
      say,
      values: spider ? { spider: spider.id + 1, ...values } : values,
      change: {
        time: this.#time,
        spider: spider?.id,
        downloads: this.#downloads.length,
        deliveries: this.#deliveries.length,
        messages: this.#messages,
        queues: this.#spiders.map(({ own }) => own.size),
      },
      decision,
    });
  }
}

/** Several spiders crawl the pages of `tasks`, which must not be empty, in simulated time. */
export function crawlInParallel(
  tasks: Task[],
  plan: ParallelPlan,
  recorder: Recorder<ParallelChange> = NO_RECORDER,
): Schedule {
  return new Team(tasks, plan, recorder).run();
}
