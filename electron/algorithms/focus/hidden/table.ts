import type { Table } from '../../../../shared/labs/focus/hidden.ts';
import type { Region } from './regions.ts';
import { elementsIn, textOf, type Element } from './tree.ts';

const MAX_COLUMNS = 100;
const LABEL_END = /\s*[:：]$/;

/** A record's pieces of text, by their place in its tags, so that a missing piece shifts no other. */
function fieldsOf(record: Element[]): Map<string, string> {
  const fields = new Map<string, string>();
  const visit = (children: Element['children'], path: string): void => {
    const seen = new Map<string, number>();
    for (const child of children) {
      const name = typeof child === 'string' ? '#' : child.tag;
      const place = `${path}/${name}${seen.get(name) ?? 0}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      if (typeof child === 'string') fields.set(place, child);
      // A table's cell is one field, whatever it holds.
      else if (child.tag === 'td' && !elementsIn(child).some(({ tag }) => tag === 'table'))
        fields.set(place, textOf(child));
      else visit(child.children, place);
    }
  };
  visit(record, '');
  return fields;
}

/** Lines records up. A column that always says the same label, such as 价格：, names the next. */
export function tabulate(records: Element[][]): Table {
  const all = records.map(fieldsOf);
  const places = [...new Set(all.flatMap((fields) => [...fields.keys()]))].slice(0, MAX_COLUMNS);
  const columns: { name: string; place: string }[] = [];
  let label = '';
  for (const place of places) {
    const [first = '', ...others] = new Set(all.flatMap((fields) => fields.get(place) ?? []));
    const isConstant = all.length > 1 && others.length === 0;
    const last = columns.at(-1);
    const isUnit = last?.name && place.endsWith('#1') && last.place.startsWith(place.slice(0, -2));
    if (isConstant && LABEL_END.test(first)) label = first.replace(LABEL_END, '');
    else if (isConstant && isUnit) last.name += ` (${first})`;
    else {
      columns.push({ name: label, place });
      label = '';
    }
  }
  return {
    header: columns.map(({ name }) => name),
    rows: all.map((fields) => columns.map(({ place }) => fields.get(place) ?? '')),
  };
}

/** A region's table, under the row of `<th>` before it if there is one. */
export function tableOf({ parent, span, records }: Region): Table {
  const table = tabulate(records);
  const before = span[0] > 0 ? elementsIn(elementsIn(parent)[span[0] - 1]) : [];
  const isHeader = before.length === table.header.length && before.every(({ tag }) => tag === 'th');
  return isHeader ? { ...table, header: before.map(textOf) } : table;
}
