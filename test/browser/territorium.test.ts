import type { Page } from 'playwright-core';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, dialog, gameIdOf, link, takeCommand } from './support/campaign-page';
import { field } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { confirmMarch, ENDING, fightToTheEnd, targets, tokens, turnComes } from './support/territorium-page';
import { DESKTOP, expectAccessible, PHONE, tokenOf, type Visit, visit } from './support/visit';

const STORY_MS = 240_000;
const MOST_TURNS = 80;

describeInBrowser('Territorium in a browser', (browser) => {
  const server = useServerProcess();
  let visitor: Visit;

  afterEach(async () => {
    await visitor.close();
    expect(visitor.faults).toEqual([]);
  });

  async function setUpDuel(screen, territories: number, rival: string) {
    visitor = await visit(browser(), server.url, screen);
    const { page } = visitor;
    await link(page, 'Territorium').click();
    await button(page, 'Remove Yellow').click();
    await button(page, 'Remove Green').click();
    await page.getByRole('region', { name: 'Players' }).and(page.locator(':focus')).waitFor();
    await page.getByLabel('Who plays Blue').selectOption(rival);
    await field(page, 'Territories').fill(String(territories));
    await field(page, 'Seed').fill('heron');
    return page;
  }

  /** Each border army attacks if it can, and otherwise takes empty land. Says whether there was a battle. */
  async function advance(page: Page) {
    const next = button(page, /^Next \(\d+\)$/);
    while (await next.isVisible()) {
      await next.click();
      await page.getByRole('group', { name: 'Attack' }).waitFor();
      if ((await targets(page, 'Attack').count()) > 0) {
        await targets(page, 'Attack').first().click();
        await page
          .getByRole('region', { name: /^Attack / })
          .getByText(/\d%/)
          .first()
          .waitFor();
        await expectAccessible(page);
        await confirmMarch(page);
        await fightToTheEnd(page);
        return true;
      }
      await targets(page, 'Move').filter({ hasText: 'empty' }).first().click();
      await confirmMarch(page);
    }
    return false;
  }

  /** With no recruits the player must fall to a rival who has them, whatever the dice do. */
  async function waitForTheEnd(page: Page) {
    const [player, id] = [new Player(server.url, await tokenOf(page)), gameIdOf(page)];
    const give = (type: string, data = {}) => player.command(id, { side: 'red', type, data }).expect(200);
    for (let game = await player.game(id); !game.outcome; game = await player.game(id)) {
      if (!game.waitingOn.includes('red')) continue;
      for (const [place, land] of game.view.lands.red.entries()) {
        if (land.kind !== 'own' || land.option !== 'train' || land.taken) continue;
        await give('SetOption', { territory: game.view.map.territories[place].id, option: 'vision' });
      }
      await give('EndTurn');
    }
  }

  it(
    'is played to its end on a phone',
    async () => {
      const page = await setUpDuel(PHONE, 8, 'Aggressive');
      await expectAccessible(page);
      await button(page, 'Begin').click();
      await turnComes(page, 'Red', 1);
      await expectAccessible(page);

      await button(page, 'How to play').click();
      await expectAccessible(page);
      await button(page, 'Close').click();

      for (let turn = 1; !(await advance(page)); turn++) {
        expect(turn).toBeLessThan(MOST_TURNS);
        await button(page, 'End turn').click();
        await turnComes(page, 'Red', turn + 1);
      }
      await waitForTheEnd(page);

      const ending = dialog(page, ENDING);
      expect(await ending.textContent()).toMatch(/Victory.*Red won|Defeat.*Blue won/);
      await expectAccessible(page);
      await link(ending, 'Replay').click();
      await page.waitForURL(/\/replay/);
    },
    STORY_MS,
  );

  it(
    'shows each person in a hot seat their own fog, no map in between, and a link to the map',
    async () => {
      const page = await setUpDuel(DESKTOP, 7, 'Human');
      expect(await page.getByRole('alert').textContent()).toContain('from 8 to 500');
      expect(await button(page, 'Begin').isDisabled()).toBe(true);
      await field(page, 'Territories').fill('40');
      await button(page, /^Red /).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');

      const census = async () => [
        await tokens(page, /, Red, /).count(),
        await tokens(page, /, Blue, /).count(),
      ];
      await button(page, 'Begin').click();
      await takeCommand(page, 'Red');
      await tokens(page, /, Red, /).click();
      await expectAccessible(page);
      await targets(page, 'Move').first().click();
      await page.getByRole('radio', { name: 'All', exact: true }).click();
      await page.getByText('With nobody left in it').waitFor();
      await expectAccessible(page);
      await page.getByRole('radio', { name: 'Half' }).click();
      await page.getByRole('slider', { name: 'Units' }).press('Enter');
      await tokens(page, /, Red, 4 units, has moved$/).waitFor();
      expect(await census()).toEqual([2, 0]);

      await page.keyboard.press('e');
      await dialog(page, 'Blue').waitFor();
      expect(await page.locator('[role=application]').count()).toBe(0);
      await expectAccessible(page);
      await takeCommand(page, 'Blue');
      await tokens(page, /, Blue, /).waitFor();
      expect(await census()).toEqual([0, 1]);

      await chooseFromMenu(page, 'The board as a list');
      await expectAccessible(page);
      await page.getByRole('listitem').filter({ hasText: 'on Train' }).getByRole('button').click();
      await button(page, /^Vision/).click();
      await tokens(page, /, Blue, .*keeping watch$/).waitFor();
      await chooseFromMenu(page, 'Share this map');
      const shared = await page.getByLabel('Link to this map').inputValue();
      await expectAccessible(page);

      await page.reload();
      await dialog(page, 'Blue').waitFor();
      expect(await page.locator('[role=application]').count()).toBe(0);

      await page.goto(shared);
      expect(await field(page, 'Seed').inputValue()).toBe('heron');
      expect(await field(page, 'Territories').inputValue()).toBe('40');
    },
    STORY_MS,
  );

  it('attacks and fights to the end at one tap', async () => {
    visitor = await visit(browser(), server.url, DESKTOP);
    const { page } = visitor;
    const player = new Player(server.url, await tokenOf(page));
    // Eight players on eight territories all begin beside an enemy.
    const seats = Array.from({ length: 8 }, (_, seat) => ({ player: seat === 0 ? 'me' : 'defensive' }));
    const { id } = await player.create(seats, { territories: 8 }, { game: 'territorium' });
    await page.goto(`${server.url}/games/${id}`);
    await button(page, 'Next (1)').click();
    await targets(page, 'Attack').first().click();
    await button(page, 'To the end').click();
    await page
      .getByRole('contentinfo')
      .getByText(/ took | held | out of the war/)
      .waitFor();
    expect((await player.game(id)).view.battle).toBeNull();
    expect(await dialog(page, /Battle/).count()).toBe(0);
  });
});
