import type { Page } from 'playwright-core';
import { button, dialog } from './campaign-page';

/** Ends the turn, and waits for the computer to play the year out. */
export async function playOnInto(page: Page, year: string) {
  await button(page, 'End turn').click();
  if (await dialog(page, 'Gold lies idle').isVisible()) await button(page, 'End turn anyway').click();
  await page.locator('header').getByText(year).waitFor();
}
