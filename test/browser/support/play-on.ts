import type { Page } from 'playwright-core';
import { button, dialog } from './campaign-page';

/** Ends the turn, and waits for the computer to play the year out. */
export async function playOnInto(page: Page, year: string) {
  const [warning, nextYear] = [dialog(page, 'Gold lies idle'), page.locator('header').getByText(year)];
  await button(page, 'End turn').click();
  await warning.or(nextYear).first().waitFor();
  if (await warning.isVisible()) await button(page, 'End turn anyway').click();
  await nextYear.waitFor();
}
