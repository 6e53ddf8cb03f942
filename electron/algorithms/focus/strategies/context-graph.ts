import { layersOf, OUTSIDE, priorityIn } from '../../../../shared/labs/focus/layers.ts';
import type { CrawlNode } from '../../crawl/strategy.ts';
import { better, focused, type FocusedStrategy } from '../focus.ts';
import { NaiveBayes } from '../naive-bayes.ts';
import type { Topic } from '../topic.ts';
import { heaviest, type Vector } from '../vectors.ts';

const FEATURE_WORDS = 40;
const MIN_CONFIDENCE = 0.6;
/** The classifier is trained anew each time that the crawl has grown by this factor. */
const RETRAINING_GROWTH = 1.1;

interface Seen {
  features: Vector;
  isTarget: boolean;
}

function train(seen: Map<CrawlNode, Seen>): NaiveBayes {
  const layers = layersOf(
    [...seen.keys()],
    (node) => seen.get(node)?.isTarget === true,
    (node) => node.links.map((target) => target.alias ?? target),
  );
  const model = new NaiveBayes(OUTSIDE + 1);
  for (const [node, { features }] of seen) model.train(layers.get(node) ?? OUTSIDE, features);
  return model;
}

/**
 * After Diligenti and others, who asked a search engine for the pages that link to their targets. Here the graph is
 * built from the crawl so far: its relevant pages are the targets.
 */
export function contextGraph(topic: Topic): FocusedStrategy {
  const seen = new Map<CrawlNode, Seen>();
  let model: NaiveBayes | undefined;
  let trainedOn = 0;
  let [layer, confidence] = [OUTSIDE, 0];
  return focused<{ priority: number; layer: number; confidence: number }>(topic, () => ({
    learn(node, { counts, vector, relevance, isRelevant }) {
      const features = new Map(heaviest(vector, FEATURE_WORDS).map(([word]) => [word, counts.get(word) ?? 0]));
      const posteriors = model?.posteriors(features) ?? [0];
      const likeliest = Math.max(...posteriors);
      confidence = isRelevant ? relevance : likeliest;
      // A page that is no target itself, but reads like one, is taken to lie next to them.
      layer = isRelevant ? 0 : likeliest < MIN_CONFIDENCE ? OUTSIDE : Math.max(1, posteriors.indexOf(likeliest));
      seen.set(node, { features, isTarget: isRelevant });
      return {
        values: { layer: layer === OUTSIDE ? 'outside' : layer, confidence },
      };
    },
    rate: (_, __, earlier) => better({ priority: priorityIn(layer, confidence), layer, confidence }, earlier),
    settle() {
      if (seen.size < trainedOn * RETRAINING_GROWTH) return;
      model = train(seen);
      trainedOn = seen.size;
    },
    explain: (note) => ({ layer: note.layer === OUTSIDE ? 'outside' : note.layer, confidence: note.confidence }),
  }));
}
