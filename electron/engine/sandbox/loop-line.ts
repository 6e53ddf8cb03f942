import { parser } from '@lezer/javascript';

const LOOPS = new Set(['ForStatement', 'WhileStatement', 'DoStatement']);

/**
 * The line of the loop that was running when the code was stopped at `line`: the innermost around it or, since QuickJS
 * puts a jump back to a loop's start on an earlier line, the next one.
 */
export function loopLine(code: string, line: number): number {
  const lineStarts = [...code.matchAll(/\n/g)].map((match) => match.index + 1);
  const [start = 0, end = code.length] = [lineStarts[line - 2], lineStarts[line - 1]];
  const loops: number[] = [];
  parser.parse(code).iterate({
    enter({ name, from, to }) {
      if (LOOPS.has(name) && to > start) loops.push(from);
    },
  });
  const loop = loops.findLast((from) => from < end) ?? loops[0];
  return loop === undefined ? line : lineStarts.filter((lineStart) => lineStart <= loop).length + 1;
}
