import { AxeBuilder } from '@axe-core/playwright';
import { PAGE_IDS } from '../shared/routes.ts';
import { expect, test, type Student } from './student.ts';

async function seriousFaults({ page }: Student) {
  // A previewed page is somebody else's, and runs no scripts. Electron cannot open the extra page of axe's newer mode.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds no serious fault on any page in the ${colorScheme} theme`, async ({ student }) => {
    await student.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const page of ['', ...PAGE_IDS, 'teacher']) {
      await student.open(page);
      expect.soft(await seriousFaults(student), `#/${page}`).toEqual([]);
    }
    await student.open('crawl');
    for (const mode of ['对比', '练习']) {
      await student.button(mode).click();
      await student.settled();
      expect.soft(await seriousFaults(student), mode).toEqual([]);
    }
  });
}
