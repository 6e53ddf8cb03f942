import { describe, expect, test } from 'vitest';
import { createNotebook } from '../../electron/engine/notebook/database.ts';
import { execute } from '../../electron/engine/runs/execute.ts';
import { executeRun } from '../../shared/api/runs.ts';
import { seededRandom } from '../../shared/random.ts';
import { LANGUAGES } from '../../shared/words.ts';
import { ask, explain, questionsOf, rightAnswer } from '../learn/marking.ts';
import { fill } from '../locales/format.ts';
import { makeRun } from '../player/form-state.ts';
import { Trace } from '../player/trace.ts';
import type { Lab } from './lab.ts';
import { locate } from './registry.ts';

// What the player relies on, checked for every algorithm of every lab on each of its examples.
const labs = Object.values(import.meta.glob<Lab>('./*/index.ts', { import: 'default', eager: true }));

const context = {
  notebook: createNotebook(':memory:'),
  signal: new AbortController().signal,
  resolveProxy: async () => 'DIRECT',
};

async function record(located, input, params = {}) {
  const run = JSON.parse(JSON.stringify(makeRun(located, input, params)));
  let trace;
  const outcome = await execute(run, false, context, (sent) => {
    const event = executeRun.event.parse(structuredClone(sent));
    if (event.type === 'scene') trace = new Trace(located, run, event.scene);
    if (event.type === 'steps') trace.append(event.steps);
  });
  trace.outcome = structuredClone(outcome);
  return trace;
}

function checkDecision(step, words, language) {
  const { decision } = step;
  if (!words.ask?.[decision.ask]) throw new Error(`No words for the decision ${decision.ask}`);
  const answers = decision.candidates?.map(({ id }) => id) ?? [decision.answer, Infinity];
  if (!answers.includes(rightAnswer(decision))) throw new Error('The choice is no candidate');
  ask(step, words, language);
  for (const answer of answers) explain(step, answer, words, language);
}

function checkWords(trace) {
  for (const language of LANGUAGES) {
    const words = trace.located.view.words[language];
    for (const step of trace.steps) {
      if (!(step.line in words.code)) throw new Error(`No pseudocode line ${step.line} in ${language}`);
      if (!(step.say in words.say)) throw new Error(`No narration ${step.say} in ${language}`);
      fill(words.say[step.say], step.values, language);
      if (step.decision) checkDecision(step, words, language);
    }
  }
}

describe.each(labs)('$id', (lab) => {
  const all = lab.families.flatMap((family) =>
    family.views.map((view) => ({ id: view.algorithm.id, lab, family, view })),
  );

  test('opens on five steps or more, with something to ask', async () => {
    const [example] = all[0].family.examples;
    const { steps } = await record(all[0], example.input, example.params);
    expect(steps.length).toBeGreaterThanOrEqual(5);
    expect(questionsOf(steps).length).toBeGreaterThan(0);
  });

  test('has a lesson whose stops exist', () => {
    expect(lab.lesson.map((stop) => stop.kind)).toEqual(['problem', 'simple', 'breaks', 'better']);
    for (const { algorithm, example } of lab.lesson) {
      expect(locate(lab, algorithm).family.examples.map(({ id }) => id)).toContain(example);
    }
  });

  test.each(all)('$id has words for every step, and the same state going back as going forward', async (located) => {
    const { family, view } = located;
    for (const { input, params } of [...family.examples, { input: family.random(seededRandom(7)) }]) {
      const trace = await record(located, input, params);
      checkWords(trace);
      const middle = trace.steps.length >> 1;
      const before = structuredClone(trace.frameAt(middle).state);
      trace.frameAt(trace.steps.length - 1);
      expect(trace.frameAt(middle).state).toEqual(before);
      expect(view.summary(trace.outcome.result).length).toBeGreaterThan(0);
      expect(Object.keys(view.words.zh.legend).length).toBeGreaterThan(0);
    }
  });
});
