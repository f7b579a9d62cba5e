// A fifth game, added as docs/extending.md says, gets all that the others have from its lines in the registries.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { scratchFolder } from '../cli/annales';
import { WITH_NOUGHTS } from '../fixtures/noughts/registries/server';
import { eventually } from '../support/eventually';
import { exported, imported } from '../support/log-files';
import { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, chooseFromMenu, gameIdOf, link, told } from './support/campaign-page';
import { field, heard, openChat, say, tableBar } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, tokenOf, visit } from './support/visit';

const CONSOLE = join(__dirname, '../fixtures/noughts/registries/console.mjs');

async function mark(page: Page, square: number) {
  await tableBar(page).getByText('Your turn').waitFor();
  await button(page, `Square ${square}: empty`).click();
  await button(page, new RegExp(`^Square ${square}: (noughts|crosses)`)).waitFor();
}

describeInBrowser('noughts and crosses', (browser) => {
  const server = useServer(undefined, WITH_NOUGHTS);
  const folder = scratchFolder();
  let preview;
  let origin: string;

  beforeAll(async () => {
    const env = { ...process.env, NODE_ENV: 'production', ANNALES_SERVER: server.url };
    preview = spawn(process.execPath, [CONSOLE, folder.path], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const [address] = await Promise.race([
      once(createInterface(preview.stdout), 'line'),
      once(preview, 'exit'),
    ]);
    origin = new URL(address).origin;
  });
  afterAll(() => preview.kill());

  it('is played online, saved, replayed and loaded', async () => {
    const [host, friend] = [await visit(browser(), origin), await visit(browser(), origin, PHONE)];
    const { page } = host;
    await link(page, 'Noughts and crosses').click();
    await button(page, 'Invite a friend').click();
    await button(page, 'Copy').waitFor();
    const { invitationLink } = await new Player(server.url, await tokenOf(page)).game(gameIdOf(page));
    await friend.page.goto(origin + invitationLink);
    await field(friend.page, 'Your name').fill('Brennus');
    await button(friend.page, 'Take the seat').click();

    await mark(page, 1);
    await mark(friend.page, 4);
    await button(page, 'Square 4: noughts').waitFor();
    await chooseFromMenu(page, 'Save');
    await button(page, 'Save').click();
    await button(page, 'Back to the game').click();
    await mark(page, 2);
    await mark(friend.page, 5);
    await mark(page, 3);
    await friend.page.getByRole('heading', { name: 'Won by crosses' }).waitFor();
    await expectAccessible(friend.page);
    await openChat(friend.page);
    await say(friend.page, 'Well played');
    await openChat(page);
    await heard(page, 'Well played');
    await button(page, 'Close the chat').click();

    await chooseFromMenu(page, 'Replay');
    await told(page, 'Crosses took square 3.');
    await button(page, 'Step back').click();
    await told(page, 'Noughts took square 5.');
    await button(page, 'Square 3: empty').waitFor();

    await page.goto(`${origin}/load`);
    await button(page, /^Load Turn 2/).click();
    await button(page, 'Square 4: noughts').waitFor();
    await mark(page, 5);

    expect([...host.faults, ...friend.faults]).toEqual([]);
    await Promise.all([host.close(), friend.close()]);
  });

  it('has its computers played, and its log checked on import', async () => {
    const seats = [{ player: 'random' }, { player: 'random' }];
    const { id } = await server.host.create(seats, {}, { game: 'noughts' });
    await eventually(async () => (await server.host.game(id)).outcome);
    const copy = await imported(server.host, await exported(server.host, id));
    expect((await server.host.game(copy)).view).toEqual((await server.host.game(id)).view);
  });
});
