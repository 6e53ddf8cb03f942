import type { Reading } from '../../../shared/labs/focus/algorithms.ts';
import type { Values } from '../../../shared/trace.ts';
import type { CrawlNode, CrawlView, Offer, Strategy } from '../crawl/strategy.ts';
import type { Digest, Topic } from './topic.ts';

/** What one focused strategy adds to the parts that all share. `Note` is what it keeps about a waiting URL. */
export interface Tactics<Note extends { priority: number }> extends Pick<Strategy, 'settle' | 'choose' | 'keepsOrder'> {
  /** Sees each page before its links are rated, and may give another reading of it, or more to narrate. */
  learn?: (node: CrawlNode, digest: Digest, crawl: CrawlView) => { reading?: Reading; values?: Values } | void;
  /** `earlier` is the URL's note from other links to it. Nothing drops the link. */
  rate: (offer: Offer, parent: Reading, earlier: Note | undefined) => Note | undefined;
  explain?: (note: Note) => Values;
}

export type Notes<Note> = Map<CrawlNode, Note>;

export interface FocusedStrategy extends Strategy {
  /** By URL, in the order of fetching. */
  readings: Map<string, Reading>;
}

/** The better of a URL's new and earlier notes. */
export function better<Note extends { priority: number }>(note: Note, earlier: Note | undefined): Note {
  return earlier && earlier.priority >= note.priority ? earlier : note;
}

/** A strategy for the crawl loop that judges every page against the topic. */
export function focused<Note extends { priority: number }>(
  topic: Topic,
  tacticsOf: (notes: Notes<Note>) => Tactics<Note>,
): FocusedStrategy {
  const notes: Notes<Note> = new Map();
  const readings = new Map<string, Reading>();
  const { learn, rate, explain, ...rest } = tacticsOf(notes);
  return {
    ...rest,
    readings,
    readsText: true,
    learn(node, page, crawl) {
      const digest = topic.judge(page);
      const { relevance, isRelevant, words } = digest;
      const { reading = { relevance, isRelevant, words }, values } = learn?.(node, digest, crawl) ?? {};
      readings.set(node.url, reading);
      notes.delete(node);
      const verdict = { relevance: reading.relevance, relevant: reading.isRelevant ? 'yes' : 'no' };
      return { relevance: reading.relevance, values: { ...verdict, ...values } };
    },
    rate(offer) {
      const note = rate(offer, readings.get(offer.from.url) as Reading, notes.get(offer.to));
      if (note) notes.set(offer.to, note);
      return note?.priority;
    },
    redirect(from, to) {
      const note = notes.get(from);
      notes.delete(from);
      if (note) notes.set(to, note);
    },
    explain(node) {
      const note = notes.get(node);
      return note ? { isSeed: 'no', ...explain?.(note) } : { isSeed: 'yes' };
    },
  };
}
