import {
  VERDICT_LETTERS,
  type CrawlChange,
  type FetchOutcome,
  type FrontierEntry,
  type LinkVerdict,
} from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { Decision, Recorder, Values } from '../../../shared/trace.ts';
import type { KnownUrls } from './known-urls.ts';
import type { Choice, CrawlNode, Strategy } from './strategy.ts';

const SHOWN_WAITING = 12;
const MAX_CANDIDATES = 6;
const MAX_ANCHOR_CHARACTERS = 20;

/** The text of the link to a URL, by which the picture calls it, and the URL itself. */
function fullName({ anchor, url }: CrawlNode): string {
  const text = anchor.length > MAX_ANCHOR_CHARACTERS ? `${anchor.slice(0, MAX_ANCHOR_CHARACTERS)}…` : anchor;
  return text === '' ? urlLabel(url) : `“${text.toWellFormed()}” ${urlLabel(url)}`;
}

/** Turns what a crawl does into steps. It keeps track of what has changed since the last one. */
export class Narrator {
  readonly #recorder: Recorder<CrawlChange>;
  readonly #known: KnownUrls;
  readonly #strategy: Strategy;
  readonly #changed = new Set<CrawlNode>();
  #announced = 0;

  constructor(recorder: Recorder<CrawlChange>, known: KnownUrls, strategy: Strategy) {
    this.#recorder = recorder;
    this.#known = known;
    this.#strategy = strategy;
    known.onChange = (node) => void (recorder.step && this.#changed.add(node));
  }

  /** A step about one URL, whose name and depth join the values. */
  tell(
    line: string,
    say: string,
    node: CrawlNode | undefined,
    values: Values = {},
    change: CrawlChange = {},
    decision?: Decision,
  ): void {
    this.#recorder.step?.({
      line,
      say,
      values: { ...(node && this.#describe(node)), waiting: this.#known.frontier.size, ...values },
      change: { current: node?.id, ...change, ...this.#catchUp() },
      decision,
    });
  }

  /** Call it once the chosen URL has left the frontier. */
  took({ node, say = 'take', values }: Choice): void {
    if (!this.#recorder.step) return;
    const choices = [node, ...this.#known.frontier.head(MAX_CANDIDATES - 1)];
    const candidates = choices
      .toSorted((a, b) => a.id - b.id)
      .map((candidate) => {
        const isAmbiguous = choices.some((other) => other !== candidate && other.anchor === candidate.anchor);
        return {
          id: candidate.url,
          label: isAmbiguous ? fullName(candidate) : candidate.anchor || urlLabel(candidate.url),
          values: {
            ...this.#describe(candidate),
            ...this.#strategy.explain?.(candidate),
            ahead: choices.indexOf(candidate),
          },
        };
      });
    const decision: Decision | undefined =
      choices.length > 1 ? { kind: 'choice', ask: say, candidates, chosen: node.url } : undefined;
    const isTied = choices[1]?.priority === node.priority ? 'yes' : 'no';
    this.tell('take', say, node, { ...this.#strategy.explain?.(node), isTied, ...values }, {}, decision);
  }

  fetched(node: CrawlNode, outcome: FetchOutcome, values: Values): void {
    const say = outcome.needsScripts ? 'empty' : outcome.hit ? 'hit' : 'fetched';
    const title = outcome.title || urlLabel(node.url);
    this.tell(
      outcome.hit ? 'match' : 'fetch',
      say,
      node,
      { title, count: this.#known.fetched, ...values },
      { outcome },
    );
  }

  expanded(node: CrawlNode, verdicts: LinkVerdict[], learnt: Values = {}): void {
    if (!this.#recorder.step) return;
    const count = (...kinds: LinkVerdict[]): number => verdicts.filter((verdict) => kinds.includes(verdict)).length;
    const values = {
      ...learnt,
      links: verdicts.length,
      targets: node.links.length,
      added: count('queued', 'deferred'),
      known: count('waiting', 'seen'),
      deep: count('deep'),
      deferred: count('deferred'),
      trapped: count('trap', 'session'),
      refused: count('strategy'),
      other: count('scope', 'nofollow', 'not-web', 'file'),
    };
    this.tell('links', verdicts.length > 0 ? 'links' : 'deadEnd', node, values, {
      links: node.links.map((target) => target.id),
      verdicts: verdicts.map((verdict) => VERDICT_LETTERS[verdict]).join(''),
    });
  }

  #describe(node: CrawlNode): Values {
    return { url: urlLabel(node.url), name: fullName(node), depth: node.depth, priority: node.priority };
  }

  #catchUp(): CrawlChange {
    const { nodes, frontier } = this.#known;
    const found = nodes
      .slice(this.#announced)
      .map(({ url, anchor, parent }) => ({ url, anchor, parent: parent?.id ?? -1 }));
    const head = frontier.head(SHOWN_WAITING).map((node): FrontierEntry => {
      const values = this.#strategy.explain?.(node);
      return {
        node: node.id,
        priority: node.priority,
        ...(node.isDeferred && { deferred: true }),
        ...(values && { values }),
      };
    });
    const change: CrawlChange = { frontier: { head, size: frontier.size } };
    if (found.length > 0) change.found = found;
    if (this.#changed.size > 0) change.marks = [...this.#changed].map((node) => [node.id, node.status, node.depth]);
    this.#announced = nodes.length;
    this.#changed.clear();
    return change;
  }
}
