import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test('a table starts with a byte order mark and quotes what needs it', () => {
  expect(
    toCsv([
      ['标题', '深度'],
      ['甲,"乙"', -1],
      [undefined, 0],
    ]),
  ).toBe('\uFEFF标题,深度\r\n"甲,""乙""",-1\r\n,0\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '=1\n+2', ' =1', '＝1', '\t=1'])('%j is written as text', (cell) => {
  expect(toCsv([[cell]])).toBe(`\uFEFF"'${cell}"\r\n`);
});
