import type { Check } from '../finding.ts';
import { attribute, type Page } from '../page.ts';
import { scriptIdentifiers } from '../scripts.ts';
import { isPage, remembered } from '../site.ts';
import { rulesOf, type Sheet } from '../styles.ts';

const MIN_UNUSED_BYTES = 500;

const namesOn = remembered((page: Page): Set<string> => {
  const names = page.elements.flatMap((element) =>
    `${attribute(element, 'class') ?? ''} ${attribute(element, 'id') ?? ''}`.split(/\s+/),
  );
  // A page without a doctype matches classes in any case.
  return new Set(names.map((name) => name.toLowerCase()));
});

/** Only plain selectors are judged: each of the list must need a class or id that nothing has. */
function isUnused(selector: string, isUsed: (name: string) => boolean): boolean {
  if (/[([\\&%/]|\P{ASCII}/u.test(selector)) return false;
  return selector.split(',').every((one) => one.match(/(?<=[.#])[\w-]+/g)?.some((name) => !isUsed(name)));
}

export const unusedCss: Check = function* (survey) {
  const { site } = survey;
  const users = new Map<Sheet, { file: string; names: Set<string>; isKnown: boolean }>();
  for (const path of [...site.files.keys()].filter(isPage)) {
    // A script that is not in the copy could add any class.
    const isKnown = survey
      .linksOf(path)
      .every(({ reference, target, isBroken }) => reference.kind !== 'script' || target || isBroken);
    for (const { file, sheet } of survey.stylesOf(path).sheets) {
      const user = users.get(sheet) ?? {
        file,
        names: new Set<string>(),
        isKnown: isPage(file) || !(site.served ?? site.isPart),
      };
      for (const name of namesOn(survey.page(path))) user.names.add(name);
      user.isKnown &&= isKnown;
      users.set(sheet, user);
    }
  }
  for (const [sheet, { file, names, isKnown }] of users) {
    if (!isKnown || sheet.text.length < MIN_UNUSED_BYTES || survey.isAdmin(file)) continue;
    const scripted = survey.once(scriptIdentifiers);
    // A script may put a name together, as in 'tab-' + number.
    const isUsed = (name: string): boolean =>
      names.has(name.toLowerCase()) || scripted.has(name) || scripted.has(name.replace(/\d+$|(?<=[-_])[a-z\d]+$/i, ''));
    let covered = 0;
    const unused = rulesOf(sheet).filter(
      ({ from, to, selector }) => from >= covered && isUnused(selector, isUsed) && (covered = to),
    );
    const bytes = unused.reduce((sum, { from, to }) => sum + to - from, 0);
    if (bytes < MIN_UNUSED_BYTES) continue;
    const text = survey.text(file)!;
    const edits = unused.map(({ from, to }) => ({ from, to: text[to] === '\n' ? to + 1 : to, text: '' }));
    yield { file, span: unused[0], values: { count: unused.length, bytes }, mend: () => ({ edits }) };
  }
};
