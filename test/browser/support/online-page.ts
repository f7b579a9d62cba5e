import type { Page } from 'playwright-core';
import { button, dialog } from './campaign-page';
import { expectAccessible } from './visit';

export function field(page: Page, name: string) {
  return page.getByRole('textbox', { name, exact: true });
}

/** The row under a game's top bar, which says whose turn it is. */
export function tableBar(page: Page) {
  return page.getByRole('group', { name: 'The table' });
}

export async function openChat(page: Page) {
  await button(tableBar(page), /^Chat/).click();
  await dialog(page, 'Chat').getByRole('log').waitFor();
}

export async function say(page: Page, text: string) {
  await field(page, 'Message').fill(text);
  await page.keyboard.press('Enter');
}

/** The texts in the open room, once the last has come and none is still on its way. */
export async function heard(page: Page, last: string) {
  const log = page.getByRole('log');
  await log.getByText(last).first().waitFor();
  await log.getByText('Sending…').first().waitFor({ state: 'detached' });
  return log.getByRole('paragraph').allTextContents();
}

export async function endTurn(page: Page) {
  await button(page, 'End turn').click();
  if (await dialog(page, 'Gold lies idle').isVisible()) await button(page, 'End turn anyway').click();
}

export async function titled(page: Page, title: RegExp) {
  await page.waitForFunction((pattern) => pattern.test(document.title), title);
}

/** Opens a dialog by its button, checks it, and closes it again. */
export async function expectAccessibleDialog(page: Page, opener: string, title: string) {
  await button(page, opener).first().click();
  await dialog(page, title).waitFor();
  await expectAccessible(page);
  await button(dialog(page, title), 'Close').click();
}
