import {
  chanceOf,
  CLUE_GROUPS,
  type ClueGroup,
  type CombinedChange,
  type CommonChange,
  type Vote,
} from '../../../../shared/labs/extract.ts';
import { NO_RECORDER, type Recorder } from '../../../../shared/trace.ts';
import { conclude, keptDecision, lineValues, splitStep } from '../common-steps.ts';
import type { Page } from '../page/page.ts';
import { traceClues } from './forest.ts';
import { judge, readClues, type ClueTable, type Model } from './judge.ts';
import { cutFor, keepLikely } from './keep.ts';
import trained from './model.json' with { type: 'json' };
import { neighbourPull } from './neighbours.ts';

function percentOf(logOdds: number): number {
  return Math.round(100 * chanceOf(logOdds));
}

/** Traces a line's log-odds to the groups of clues that moved them. */
function explain({ forest }: Model, { groups, rows }: ClueTable, line: number, logOdds: number): Vote {
  const parts = Object.fromEntries(CLUE_GROUPS.map((group) => [group, 0])) as Vote['parts'];
  traceClues(forest, rows, line * groups.length, (clue, moved) => (parts[groups[clue]] += moved));
  return { logOdds, parts };
}

/** The group that pushed hardest in the direction that the vote went. */
function mainReason({ logOdds, parts }: Vote): ClueGroup {
  return CLUE_GROUPS.reduce((best, group) => ((parts[group] - parts[best]) * logOdds > 0 ? group : best));
}

/** Weighs each line's text, tags, class names and place with trained trees, then again beside its neighbours. */
export function keepByCombining(
  page: Page,
  { model = trained }: { model?: Model },
  recorder: Recorder<CombinedChange | CommonChange> = NO_RECORDER,
): number[] {
  recorder.step?.(splitStep(page));
  const table = readClues(page);
  recorder.step?.({
    line: 'kind',
    say: table.outline.isThread ? 'thread' : 'article',
    values: { clues: table.names.length },
    change: { type: 'kind' },
  });

  const first = judge(model, table);
  for (const line of page.lines) {
    if (!recorder.step) break;
    const vote = explain(model, table, line.index, first[line.index]);
    recorder.step({
      line: 'vote',
      say: vote.logOdds > 0 ? 'likely' : 'unlikely',
      values: { ...lineValues(line), percent: percentOf(vote.logOdds), reason: mainReason(vote) },
      change: { type: 'vote', line: line.index, vote },
    });
  }
  const pulls = neighbourPull(table.outline, first);
  const final = first.map((logOdds, index) => logOdds + pulls[index]);
  recorder.step?.({ line: 'review', say: 'review', change: { type: 'review', pulls: [...pulls] } });
  for (const line of page.lines) {
    const [before, after] = [first[line.index], final[line.index]];
    if (before > 0 === after > 0) continue;
    recorder.step?.({
      line: 'review',
      say: after > 0 ? 'raised' : 'lowered',
      values: { ...lineValues(line), before: percentOf(before), percent: percentOf(after) },
      change: { type: 'turn', line: line.index },
    });
  }

  const cut = cutFor(final, table.outline.isThread);
  const kept = keepLikely(page, final, cut);
  recorder.step?.({
    line: 'keep',
    say: 'cut',
    values: { percent: percentOf(cut) },
    change: { type: 'cut', logOdds: cut },
    decision: keptDecision(page, kept),
  });
  return conclude(page, kept, recorder);
}
