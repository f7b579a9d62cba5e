import type { Page } from 'playwright-core';
import { button, dialog } from './campaign-page';

export const ENDING = /^(Victory|Defeat)$/;

export function tokens(page: Page, description: RegExp) {
  return page.getByRole('application').getByRole('button', { name: description });
}

/** The buttons of the places that the selected territory can move to, or attack. */
export function targets(page: Page, option: 'Move' | 'Attack') {
  return page.getByRole('group', { name: option, exact: true }).getByRole('button');
}

/** Gives the order that the panel offers, and waits for its result. */
export async function confirmMarch(page: Page) {
  const confirm = button(page, /^(Move|Attack with) \d+ units?$/);
  await confirm.click();
  await confirm.waitFor({ state: 'detached' });
}

export async function fightToTheEnd(page: Page) {
  const battle = dialog(page, /Battle/);
  await button(battle, /^Fight on/).click();
  await button(battle, 'Continue').click();
  await battle.waitFor({ state: 'detached' });
}

/** Waits until the player has that turn, or the war is over. */
export async function turnComes(page: Page, side: string, turn: number) {
  const announced = page.getByRole('status').filter({ hasText: `Turn ${turn}: ${side} to play.` });
  await announced.or(dialog(page, ENDING)).first().waitFor({ state: 'attached' });
}
