import type { Locator, Page } from 'playwright-core';

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function link(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('link', { name, exact: true });
}

export function dialog(page: Page, name: string | RegExp) {
  return page.getByRole('dialog', { name, exact: true });
}

export function gameIdOf(page: Page) {
  return new URL(page.url()).pathname.split('/')[2];
}

/** Clicks a province's token, having first brought it into view as the keyboard would. */
export async function clickOnMap(page: Page, province: string) {
  const token = page.getByRole('application').getByRole('button', { name: new RegExp(`^${province}(,|$)`) });
  await page.keyboard.press('Shift');
  await token.focus();
  await token.click();
}

export async function takeCommand(page: Page, faction: string) {
  await button(dialog(page, faction), 'Take command').click();
  await dialog(page, faction).waitFor({ state: 'detached' });
}

/** Waits until the strip under the map tells this. */
export async function told(page: Page, sentence: string | RegExp) {
  await page.locator('footer').getByText(sentence).waitFor();
}

export async function chooseFromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('menu').getByText(item).click();
}
