import type { Student } from '../../e2e/student.ts';
import { median, printTable } from '../suite.ts';

const MOVES = 60;
const SENTENCE = '搜索引擎先抓取网页，再提取正文。';

/** Milliseconds from moving the timeline until the new picture is laid out. */
async function timeMoves(student: Student, kind: 'step' | 'seek'): Promise<number> {
  const times = await student.timeline.evaluate(
    async (slider: HTMLInputElement, { moves, seeks }) => {
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!;
      const steps = Number(slider.max);
      const taken = [];
      for (let move = 0; move < moves; move++) {
        const target = seeks ? Math.floor(((move * 0.618) % 1) * steps) : (Math.floor(steps / 3) + move) % steps;
        const start = performance.now();
        setValue.call(slider, String(target + 1));
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await Promise.resolve();
        document.body.getBoundingClientRect();
        taken.push(performance.now() - start);
        await new Promise(requestAnimationFrame);
      }
      return taken;
    },
    { moves: MOVES, seeks: kind === 'seek' },
  );
  return median(times);
}

export async function timeStepping(student: Student): Promise<void> {
  await student.open('segment');
  const measure = async (sentences: number): Promise<[steps: number, step: number, seek: number]> => {
    const before = await student.stepCount();
    await student.drop('text.txt', 'text/plain', Buffer.from(SENTENCE.repeat(sentences)));
    await student.timeline.and(student.page.locator(`:not([max="${before}"])`)).waitFor();
    await student.settled();
    // Once to warm up.
    await timeMoves(student, 'seek');
    return [await student.stepCount(), await timeMoves(student, 'step'), await timeMoves(student, 'seek')];
  };
  const [short, long] = [await measure(3), await measure(5000)];
  const row = (name: string, column: number): string[] => [
    name,
    short[column].toFixed(1),
    long[column].toFixed(1),
    `${(long[column] / short[column]).toFixed(2)}×`,
  ];
  printTable(['ms', `${short[0]} steps`, `${long[0]} steps`, 'ratio'], [row('a step', 1), row('a seek', 2)]);
}
