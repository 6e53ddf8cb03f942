import type { Params, ParamValue } from '../../../shared/params.ts';
import { RUN_VERSION, type Algorithm, type Shapes } from '../../../shared/run.ts';
import type { Step } from '../../../shared/trace.ts';
import { windowlessContext } from '../crawl/windowless.ts';
import { execute } from '../runs/execute.ts';

/** Runs one of the lab's algorithms as the window would. */
export async function runInLab<Input, Sent extends Shapes>(
  { id }: Algorithm<Input, Params, Sent>,
  input: Input,
  params: Record<string, ParamValue> = {},
): Promise<Sent['result'] & { steps: Step[] }> {
  const steps: Step[] = [];
  const { result } = await execute(
    { version: RUN_VERSION, lab: 'focus', algorithm: id, input, params },
    false,
    windowlessContext(),
    (event) => {
      if (event.type === 'steps') steps.push(...event.steps);
    },
  );
  return Object.assign(result as Sent['result'] & object, { steps });
}
