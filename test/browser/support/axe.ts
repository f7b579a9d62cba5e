import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Axe reaches no verdict on the contrast of a name over a picture, and takes seconds over a map's hundreds. */
const CONTRAST = { id: 'color-contrast', selector: ':not([role=application] *)' };

async function install(page: Page) {
  if (await page.evaluate(() => 'axe' in window)) return;
  await page.evaluate(SOURCE);
  await page.evaluate((rule) => axe.configure({ rules: [rule] }), CONTRAST);
}

/** Each breach of WCAG 2.2 AA, as its rule and its element. */
export async function violationsOn(page: Page) {
  await install(page);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run(document, { runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }, WCAG);
}
