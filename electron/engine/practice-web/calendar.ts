import { siteSource, type PageSource } from './content.ts';

const WEEK_HEAD = '| 日 | 一 | 二 | 三 | 四 | 五 | 六 |\n|-|-|-|-|-|-|-|';
/** The Gregorian calendar repeats itself exactly, which keeps far years within the range of Date. */
const CYCLE_YEARS = 400;

function weeks(year: number, month: number): string {
  const likeYear = 2000 + (year % CYCLE_YEARS);
  const firstWeekday = new Date(Date.UTC(likeYear, month - 1)).getUTCDay();
  const length = new Date(Date.UTC(likeYear, month, 0)).getUTCDate();
  const cells = [...Array<string>(firstWeekday).fill(' '), ...Array.from({ length }, (_, day) => day + 1)];
  const row = (_: unknown, week: number): string => `| ${cells.slice(week * 7, week * 7 + 7).join(' | ')} |`;
  return Array.from({ length: Math.ceil(cells.length / 7) }, row).join('\n');
}

/** A spider trap: every month links to the next. */
export function calendarPage(url: URL): PageSource | undefined {
  const match = /^(\d{4,12})-(0[1-9]|1[0-2])$/.exec(url.searchParams.get('month') ?? '');
  if (!match) return undefined;
  const [year, month] = [Number(match[1]), Number(match[2])];
  const next = month === 12 ? `${year + 1}-01` : `${year}-${String(month + 1).padStart(2, '0')}`;
  return {
    url: url.href,
    fields: { ...siteSource(url.host).defaults, title: `${year}年${month}月` },
    body: `${WEEK_HEAD}\n${weeks(year, month)}\n\n本月的场次尚未公布。[下个月](/calendar?month=${next})`,
  };
}
