import type { Student } from '../../e2e/student.ts';
import { median, printTable } from '../suite.ts';
import { startCrawl } from './jobs.ts';

const MOVES = 30;
// In a long clause every word is looked for from the full width of the window, which makes many steps.
const PHRASE = '搜索引擎先抓取网页再提取正文';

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

async function measure(
  student: Student,
  start: () => Promise<unknown>,
): Promise<[steps: number, step: number, seek: number]> {
  const before = await student.stepCount();
  await start();
  await student.timeline.and(student.page.locator(`:not([max="${before}"])`)).waitFor();
  await student.settled();
  // Once to warm up.
  await timeMoves(student, 'seek');
  return [await student.stepCount(), await timeMoves(student, 'step'), await timeMoves(student, 'seek')];
}

/** Segmentation draws one sentence however long its trace is. A crawl draws every page, which is the worst case. */
export async function timeStepping(student: Student, origin: string): Promise<void> {
  const segment = (text: string) => () => student.drop('text.txt', 'text/plain', Buffer.from(text));
  await student.open('segment');
  await student.chooseAlgorithm('fmm');
  await student.page.getByLabel('最大词长').fill('60');
  await student.settled();
  const segmenting = [
    await measure(student, segment(`${PHRASE}的内容和链接`)),
    await measure(student, segment(`${PHRASE.repeat(20)}。`.repeat(17))),
  ];
  await student.open('crawl');
  const crawl = (pages: number) => () => startCrawl(student, origin, pages);
  const crawling = [await measure(student, crawl(28)), await measure(student, crawl(33_000))];

  const rows = Object.entries({ segmenting, crawling }).flatMap(([lab, [short, long]]) =>
    ['a step', 'a seek'].map((move, index) => [
      `${move}, ${lab}: ${short[0]} and ${long[0]} steps`,
      short[index + 1].toFixed(1),
      long[index + 1].toFixed(1),
      `${(long[index + 1] / short[index + 1]).toFixed(2)}×`,
    ]),
  );
  printTable(['', 'short trace, ms', 'long trace, ms', 'ratio'], rows);
}
