/** How many pages' worth of trust a folder puts in the folder above it. */
const PRIOR_PAGES = 6;
const MAX_FOLDERS = 8;

export interface Tally {
  pages: number;
  total: number;
}

/** Sites keep like pages together, so the pages fetched from a folder say something of those that are not. */
export class FolderRecord {
  readonly #tallies = new Map<string, Tally>();

  /** The tallies of the whole web, the host, and each folder that holds the URL, from the outside in. */
  foldersOf(url: string): Tally[] {
    const parts = url.split(/[?#]/, 1)[0].split('/').slice(2, -1).slice(0, MAX_FOLDERS);
    return ['', ...parts.map((_, index) => parts.slice(0, index + 1).join('/'))].map((folder) => {
      const tally = this.#tallies.get(folder) ?? { pages: 0, total: 0 };
      this.#tallies.set(folder, tally);
      return tally;
    });
  }

  add(url: string, grade: number): void {
    for (const tally of this.foldersOf(url)) {
      tally.pages++;
      tally.total += grade;
    }
  }
}

/** The innermost folder's mean grade, drawn towards that of the folders above while it has few pages. */
export function expectedGrade([web, ...folders]: Tally[]): number {
  let expected = web.total / Math.max(1, web.pages);
  let pagesAbove = web.pages;
  for (const { pages, total } of folders) {
    // A folder with the very pages of the one above adds no evidence.
    if (pages !== pagesAbove) expected = (total + PRIOR_PAGES * expected) / (pages + PRIOR_PAGES);
    pagesAbove = pages;
  }
  return expected;
}
