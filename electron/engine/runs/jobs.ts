import { executeRun } from '../../../shared/api/runs.ts';
import { handle } from '../handle.ts';
import { execute } from './execute.ts';

export const handlers = [
  handle(executeRun, ({ run, replayOnly }, context, emit) => execute(run, replayOnly, context, emit)),
];
