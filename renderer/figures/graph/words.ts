import type { Localised } from '../../../shared/words.ts';
import type { FoldName } from './fold.ts';

export const WORDS = {
  graph: { zh: '链接图', en: 'Link graph' },
  zoomIn: { zh: '放大', en: 'Zoom in' },
  zoomOut: { zh: '缩小', en: 'Zoom out' },
  fit: { zh: '显示全图', en: 'Show all' },
  back: { zh: '返回上一级', en: 'Back' },
  open: { zh: '展开', en: 'Open' },
} satisfies Record<string, Localised>;

export function dotScale(pages: number): Localised {
  return pages === 1
    ? { zh: '每个圆点是一个页面', en: 'Each dot is a page' }
    : { zh: `每个圆点代表 ${pages} 个页面`, en: `Each dot stands for ${pages} pages` };
}

export function foldTitle(name: FoldName): Localised {
  switch (name.kind) {
    case 'group':
      return { zh: name.group, en: name.group };
    case 'others':
      return { zh: '其他站点', en: 'Other sites' };
    case 'depth':
      return { zh: `第 ${name.depth} 层`, en: `Depth ${name.depth}` };
    case 'deeper':
      return { zh: `≥ ${name.depth} 层`, en: `Depth ≥ ${name.depth}` };
    case 'range':
      return { zh: `${name.first}–${name.last}`, en: `${name.first}–${name.last}` };
  }
}
