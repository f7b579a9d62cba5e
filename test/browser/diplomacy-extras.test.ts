import { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, clickOnMap, link } from './support/campaign-page';
import { card, dated, openLeaf, order } from './support/diplomacy-page';
import { field } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const READY = { type: 'SetReady', data: { ready: true } };

/** France stands in Belgium as autumn ends, and so earns a forced march. Germany leads. */
const POSITION = {
  phase: 'F1901M',
  units: { FRANCE: ['A PAR', 'A BEL'], GERMANY: ['A BER', 'A MUN', 'F KIE'], ITALY: ['A ROM'] },
  centers: { FRANCE: ['PAR'], GERMANY: ['BER', 'MUN', 'KIE'], ITALY: ['ROM'] },
};

describeInBrowser('Diplomacy’s optional rules in a browser', (browser) => {
  const server = useServer();

  it.each(screensFor(PHONE))(
    'warns of spying, spends a power-up and reads a report, on a $name',
    async (screen) => {
      const [germany, italy] = [await server.join('Bruno'), await server.join('Clara')];
      const seats = [
        { side: 'france', player: 'open' },
        { side: 'germany', player: 'me' },
        { side: 'italy', player: 'open' },
      ];
      const options = { powerUps: true, spying: true, position: POSITION };
      const table = { game: 'diplomacy', seats, options, public: true };
      const { body: game } = await germany.post('/api/games', table).expect(201);
      await italy.sit(game, 'italy');
      const give = (player, side, command) => player.command(game.id, { side, ...command }).expect(200);

      const { page, faults, close } = await visit(browser(), server.url, screen);
      await link(page, 'Play online').click();
      await page.getByText('This game allows spying.').first().waitFor();
      await link(page, 'Join').click();
      await field(page, 'Your name').fill('Ada');
      await page.getByText('This game allows spying.').waitFor();
      await button(page, 'Take the seat').click();
      await dated(page, 'Autumn 1901');
      const players = { germany, italy, france: new Player(server.url, await tokenOf(page)) };
      const endPhase = async () => {
        for (const [side, player] of Object.entries(players)) await give(player, side, READY);
      };
      await endPhase();
      await card(page, 'Results of Autumn 1901').getByText('You earned a forced march').waitFor();
      await button(page, 'Continue').click();

      await order(page, 'Paris', 'Move', 'Burgundy');
      await page.locator('[data-order="PAR"]').waitFor({ state: 'attached' });
      await clickOnMap(page, 'Paris');
      await button(page, 'Forced march').click();
      await clickOnMap(page, 'Marseilles');
      await (await openLeaf(page, 'Orders')).getByText('Forced march from Paris, on to Marseilles').waitFor();
      await page.locator('[data-order="BUR"]').waitFor({ state: 'attached' });

      await germany
        .say(game.id, await italy.id(), 'Take <b>Marseilles</b>, and I will see to Paris.')
        .expect(201);
      const spies = await openLeaf(page, 'Spies');
      await button(spies, 'Send this year’s spy').click();
      await spies.getByText('Take <b>Marseilles</b>, and I will see to Paris.').waitFor();
      await spies.getByText('You have spied this year already.').waitFor();
      await expectAccessible(page);

      await give(italy, 'italy', { type: 'PlayPowerUp', data: { kind: 'reserves', at: 'ROM' } });
      await endPhase();
      await dated(page, 'Autumn 1902');
      const results = await openLeaf(page, 'Results');
      await results.getByText('Marched from Burgundy to Marseilles.').waitFor();
      await results.getByText('Italy: Reserves in Rome').waitFor();
      await close();
      expect(faults).toEqual([]);
    },
  );
});
