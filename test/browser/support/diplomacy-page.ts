import type { Page } from 'playwright-core';
import { button, clickOnMap } from './campaign-page';
import { field } from './online-page';

/** What is laid over the foot of the map. */
export function card(page: Page, name: string | RegExp) {
  return page.getByRole('region', { name, exact: true });
}

/** Waits for the date in the top bar. */
export async function dated(page: Page, date: string) {
  await page.getByRole('banner').getByText(date, { exact: true }).waitFor();
}

/** On a phone, this brings the panel out first. */
export async function openLeaf(page: Page, name: string) {
  const tab = page.getByRole('tab', { name });
  await tab.or(button(page, new RegExp(`^${name}( \\d+/\\d+)?$`))).click();
  return page.getByRole('tabpanel', { name });
}

export async function typeOrders(page: Page, orders: string) {
  const leaf = await openLeaf(page, 'Orders');
  await field(page, 'Orders, one to a line').fill(orders);
  await button(page, 'Give these orders').click();
  return leaf;
}

/** Chooses a unit, an order from its menu, and then provinces on the map. */
export async function order(page: Page, unit: string, verb: string, ...provinces: string[]) {
  await clickOnMap(page, unit);
  await button(page.getByRole('group', { name: 'Orders', exact: true }), verb).click();
  for (const province of provinces) await clickOnMap(page, province);
}

export async function expectOnMap(page: Page, description: string) {
  await button(page.getByRole('application'), description).waitFor();
}

/** Once the panel shows that the orders stand. */
export async function pressReady(page: Page, ordersGiven: string) {
  await (await openLeaf(page, 'Orders')).getByText(ordersGiven).waitFor();
  if (await button(page, 'Close the panel').isVisible()) await button(page, 'Close the panel').click();
  await button(page, 'Ready').click();
}
