import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, dialog, link, told } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, tokenOf, visit } from './support/visit';

const AGAINST_A_STRANGER = [
  { side: 'thracians', player: 'me' },
  { side: 'macedonians', player: 'open' },
];

/** With no garrison left, Thrace falls without a roll of the dice. */
async function disarmThrace(player: Player, id: string) {
  const { view } = await player.game(id);
  for (const province of ['odrysia', 'triballia']) {
    const units = view.provinces[province].units.map((unit) => unit.id);
    await player.command(id, { side: 'thracians', type: 'DisbandUnits', data: { units } }).expect(200);
  }
  await player.command(id, { side: 'thracians' }).expect(200);
}

async function overrunThrace(player: Player, id: string) {
  const { view } = await player.game(id);
  for (const [from, target] of [
    ['macedonia', 'odrysia'],
    ['paeonia', 'triballia'],
  ]) {
    const data = { units: [view.provinces[from].units[0].id], target };
    await player.command(id, { side: 'macedonians', type: 'Invade', data }).expect(200);
  }
}

describeInBrowser('the ends of a campaign', (browser) => {
  const server = useServerProcess();

  it('passes from "Game lost" to the other human, who skips years to win alone', async () => {
    const { page, faults, close } = await visit(browser(), server.url);
    const player = new Player(server.url, await tokenOf(page));
    const seats = AGAINST_A_STRANGER.map(({ side }) => ({ side, player: 'me' }));
    const { id } = await player.create(seats, { goal: 'TREASURY' });
    await page.goto(`${server.url}/games/${id}`);
    await dialog(page, 'Thracians').waitFor();
    await disarmThrace(player, id);
    await overrunThrace(player, id);

    await dialog(page, 'Game lost').getByText('The Thracians fell to the Macedonians.').waitFor();
    await expectAccessible(page);
    await button(page, 'Next').click();
    await button(page, '100 years').click();
    await dialog(page, 'Victory').getByText('The Macedonians won in').waitFor();
    expect(faults).toEqual([]);
    await close();
  });

  it('waits for a rival, and goes from "Game lost" to the main menu when no human is left', async () => {
    const { page, faults, close } = await visit(browser(), server.url, PHONE);
    const player = new Player(server.url, await tokenOf(page));
    const { id, invitation } = await player.create(AGAINST_A_STRANGER);
    await page.goto(`${server.url}/games/${id}`);
    await page.getByText('It begins when every seat is taken').waitFor();

    const rival = await Player.join(server.url);
    await rival.post(`/api/games/${id}/seats`, { invitation });
    await told(page, 'The Thracians took the field in 200 BC.');
    await disarmThrace(player, id);
    expect(await button(page, /^Waiting.*Macedonians/).isDisabled()).toBe(true);

    await overrunThrace(rival, id);
    await button(dialog(page, 'Game lost'), 'Next').click();
    await link(page, 'Load').click();
    await link(page, 'Open').waitFor();
    expect(await link(page, 'Continue').count()).toBe(0);
    expect(faults).toEqual([]);
    await close();
  });

  it('lets a fallen player watch on, until a rival has won', async () => {
    const { page, faults, close } = await visit(browser(), server.url);
    const player = new Player(server.url, await tokenOf(page));
    const { id, invitation } = await player.create(AGAINST_A_STRANGER, { goal: 'TREASURY' });
    const rival = await Player.join(server.url);
    await rival.post(`/api/games/${id}/seats`, { invitation });
    await page.goto(`${server.url}/games/${id}`);
    await told(page, 'The Thracians took the field in 200 BC.');
    await disarmThrace(player, id);
    await overrunThrace(rival, id);

    await button(dialog(page, 'Game lost'), 'Watch on').click();
    await page.getByText('1 faction in play').waitFor();
    await rival.command(id, { side: 'macedonians', type: 'SkipYears', data: { years: 100 } }).expect(200);
    await dialog(page, 'A rival has won').getByText('The Macedonians won in').waitFor();

    await rival.say(id, 'all', `${'Ha!\n'.repeat(60)}Well played.`).expect(201);
    await button(dialog(page, 'A rival has won'), /^Chat/).click();
    await page.getByText('Well played.').waitFor();
    await page.getByRole('log').hover();
    await page.mouse.wheel(0, -10_000);
    await page.waitForFunction(() => document.querySelector('[aria-label=Messages]').scrollTop === 0);
    expect(faults).toEqual([]);
    await close();
  });

  it('makes a new guest of a browser with an unknown token, and says when an address leads to no game', async () => {
    const { page, close } = await visit(browser(), server.url);
    await tokenOf(page);
    await page.evaluate(() => localStorage.setItem('annales.token', 'forgotten'));
    await page.goto(`${server.url}/rome/new`);
    await button(page, 'Begin').click();
    await button(page, 'End turn').waitFor();
    expect(await tokenOf(page)).not.toBe('forgotten');

    await page.goto(`${server.url}/games/nowhere`);
    await page.getByText('There is no game of yours at this address.').waitFor();
    await expectAccessible(page);
    await close();
  });
});
