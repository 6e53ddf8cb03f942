import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dotOf, foldGraph } from './fold.ts';
import { fitLabel, textWidth } from './labels.ts';
import { capacityOf, layOut } from './layout.ts';
import { overlaps, type GraphEdge, type GraphNode } from './model.ts';
import { structureOf } from './structure.ts';

const ROOM = { width: 600, height: 400 };

function pages(count: number, extra: (at: number) => Partial<GraphNode> = () => ({})): GraphNode[] {
  return Array.from({ length: count }, (_, at) => ({ id: `p${at}`, label: `第 ${at} 个页面的长标题`, tone: 'idle', ...extra(at) }));
}

const tree = (count: number): GraphEdge[] => Array.from({ length: count - 1 }, (_, at) => ({ from: `p${at >> 2}`, to: `p${at + 1}` }));

describe('the graph picture', () => {
  it.each(['layers', 'rings', 'force'] as const)('keeps nodes apart and inside the picture, arranged by %s', (arrangement) => {
    const links = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { maxLength: 40 });
    fc.assert(
      fc.property(fc.boolean(), fc.integer({ min: 1, max: 40 }), links, (sized, wanted, pairs) => {
        const count = Math.min(wanted, capacityOf(ROOM, sized));
        const nodes = pages(count, () => (sized ? { size: 1 } : {}));
        const edges = pairs.map(([from, to]) => ({ from: `p${from % count}`, to: `p${to % count}` }));
        const { cell, points } = layOut(structureOf(nodes, edges), nodes, arrangement, ROOM);
        const boxes = points.map((point) => ({ ...cell, ...point }));
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
        const isInside = ({ x, y }: { x: number; y: number }) =>
          Math.abs(x - 300) + cell.width / 2 <= 300 && Math.abs(y - 200) + cell.height / 2 <= 200;
        expect(points.every(isInside)).toBe(true);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it.each(['layers', 'force'] as const)('places nodes by %s whatever their tones and their order', (arrangement) => {
    const place = (nodes: GraphNode[], edges: GraphEdge[]) => {
      const { points } = layOut(structureOf(nodes, edges), nodes, arrangement, ROOM);
      return Object.fromEntries(nodes.map((node, at) => [node.id, [points[at].x.toFixed(0), points[at].y.toFixed(0)]]));
    };
    const nodes = pages(14, (at) => ({ depth: at === 0 ? 0 : at <= 4 ? 1 : 2 }));
    const later = nodes.map((node): GraphNode => ({ ...node, tone: 'done' })).reverse();
    expect(place(later, tree(14).reverse())).toEqual(place(nodes, tree(14)));
  });

  it.each([
    ['group', pages(120, (at) => ({ group: `site${at % 15}.test` })), tree(120)],
    ['depth', pages(2251), tree(2251)],
    ['range', pages(5000), []],
  ])('folds by %s, and gives every node a dot inside its panel', (kind, nodes, edges) => {
    const { panels, panelOf, placeOf } = foldGraph(structureOf(nodes, edges), ROOM, 30);
    expect(panels[0].name.kind).toBe(kind);
    expect(panels.flatMap((panel) => panel.members)).toHaveLength(nodes.length);
    expect(panels.filter((a) => panels.some((b) => a !== b && overlaps(a.box, b.box)))).toEqual([]);
    const isInPanel = (_: GraphNode, at: number) =>
      overlaps(panels[panelOf[at]].box, { ...dotOf(panels[panelOf[at]], placeOf[at]), width: 0, height: 0 });
    expect(nodes.every(isInPanel)).toBe(true);
  });

  it('cuts a title at its site name, an address at its start, and a line between words', () => {
    expect(fitLabel('手机专区 - 星河数码商城', 72)).toEqual(['手机专区']);
    expect(fitLabel('http://shop.test/phones/x1.html', 72)).toEqual(['…/x1.html']);
    expect(fitLabel('轻羽 Air 14 笔记本', 68, 2)).toEqual(['轻羽 Air', '14 笔记本']);
    expect(textWidth(fitLabel('很长'.repeat(20), 72)[0])).toBeLessThanOrEqual(72);
  });
});
