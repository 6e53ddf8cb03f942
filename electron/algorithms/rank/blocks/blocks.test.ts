import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { BlockWeb } from '../../../../shared/labs/rank/blocks.ts';
import type { Box } from '../../../../shared/labs/rank/boxes.ts';
import { keepSteps } from '../../../../shared/trace.ts';
import { parsePage } from '../../extract/page/parse-page.ts';
import { listLinks, type LinkGraph } from '../graph.ts';
import { closeTo } from '../testing.ts';
import { blockGraphOf, hubGraphOf, importancesOf, pageGraphOf } from './block-graphs.ts';
import { estimateBoxes } from './estimate-boxes.ts';
import { divideByVision } from './vips.ts';
import { descendantsOf } from './visual-tree.ts';

/** A page whose children are the given paragraphs, each holding one run of text. */
function pageOf(
  ...parts: [text: string, left: number, top: number, width: number, height: number, extra?: Partial<Box>][]
): Box[] {
  const plain = { tag: 'p', inline: false, background: '', fontSize: 16, ruled: false, text: '' };
  return [
    { ...plain, stamp: '', parent: -1, left: 0, top: 0, width: 1000, height: 700 },
    ...parts.flatMap(([text, left, top, width, height, extra], at) => [
      { ...plain, left, top, width, height, stamp: `e${at}`, parent: 0, ...extra },
      { ...plain, left, top, width, height, stamp: `t${at}`, parent: 1 + 2 * at, inline: true, text },
    ]),
  ];
}

const NEWS = pageOf(
  ['导航', 0, 0, 1000, 50, { background: 'blue' }],
  ['一段', 0, 80, 700, 200],
  ['二段', 0, 296, 700, 200],
  ['广告', 740, 80, 260, 300, { background: 'yellow' }],
  ['页脚', 0, 540, 1000, 40, { ruled: true }],
);

const labelsAt = (coherence: number) => divideByVision(NEWS, coherence).leaves.map((leaf) => leaf.label);

describe('VIPS', () => {
  it('parts navigation, text, advert and footer, and paragraphs only when more coherence is asked', () => {
    expect(labelsAt(6)).toEqual(['导航', '一段 二段', '广告', '页脚']);
    expect(labelsAt(10)).toEqual(['导航', '一段', '二段', '广告', '页脚']);
  });

  it('puts every run of text in exactly one block, recorded or not, whatever the markup', () => {
    const markup = fc.array(
      fc.constantFrom('<div>', '</div>', '<p>', '<hr>', '<a href=x>', '</a>', '<td>', '<br>', '文字', 'more text'),
      { maxLength: 40 },
    );
    fc.assert(
      fc.property(markup, fc.integer({ min: 1, max: 10 }), (parts, coherence) => {
        const boxes = estimateBoxes(parsePage(parts.join('')));
        const { leaves } = divideByVision(boxes, coherence);
        const texts = (some: Box[]) =>
          some
            .filter(({ stamp }) => stamp.startsWith('t'))
            .map(({ stamp }) => stamp)
            .sort();
        expect(texts(leaves.flatMap((leaf) => leaf.nodes.flatMap(descendantsOf)))).toEqual(texts(boxes));
        expect(divideByVision(boxes, coherence, keepSteps()).leaves).toEqual(leaves);
      }),
      { seed: 1 },
    );
  });
});

describe('block-level graphs', () => {
  const block = (page: number, importance: number, ...targets: number[]) => ({
    id: `${page} ${importance}`,
    label: '',
    page,
    importance,
    targets,
  });
  const web = {
    pages: ['A', 'B', 'C'].map((id) => ({ id, label: id })),
    blocks: [block(0, 0.6, 1), block(0, 0.2, 1, 2), block(0, 0.2), block(1, 1, 0), block(2, 1)],
  } as BlockWeb;
  const rowOf = (graph: LinkGraph, row: number) => {
    const { from, to, weights } = listLinks(graph);
    return graph.names.map(
      (_, column) => weights![from.findIndex((source, link) => source === row && to[link] === column)] ?? 0,
    );
  };

  it('weighs a block by its area over its distance from the centre of the screen', () => {
    const square = (side: number, distance: number) => ({
      left: 512 - side / 2,
      top: 350 + distance - side / 2,
      width: side,
      height: side,
    });
    expect(importancesOf([square(200, 200), square(100, 200), square(200, 800)])).toEqual(
      closeTo([4 / 6, 1 / 6, 1 / 6]),
    );
  });

  it('multiplies X and Z both ways, and scales each row to 1', () => {
    expect(rowOf(pageGraphOf(web), 0)).toEqual(closeTo([0, 0.7 / 0.8, 0.1 / 0.8]));
    expect(rowOf(blockGraphOf(web), 1)).toEqual(closeTo([0, 0, 0, 0.5, 0.5]));
    expect(rowOf(blockGraphOf(web), 3)).toEqual(closeTo([0.6, 0.2, 0.2, 0, 0]));
    expect(rowOf(hubGraphOf(web), 4).slice(0, 3)).toEqual([0, 0.5, 0.5]);
  });
});
