import { evolve } from '@annales/arena';
import { Api } from '@annales/client';
import { gridEventsOf } from '@annales/rome/tactical';
import { useServerProcess } from '../support/served';
import { button, link } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, tokenOf, visit } from './support/visit';

/** A Roman army that stands next to a defended province. */
function frontIn({ provinces, content }) {
  const isHeld = (id, byRome) =>
    (provinces[id].owner === 'romans') === byRome && provinces[id].units.length > 0;
  return content.provinces
    .filter(({ id }) => isHeld(id, true))
    .flatMap((from) =>
      content.provinces
        .filter(({ id }) => from.neighbours.includes(id) && isHeld(id, false))
        .map((target) => ({ from, target })),
    )[0];
}

describeInBrowser('a tactical battle', (browser) => {
  const server = useServerProcess();
  let visitor;
  beforeAll(async () => {
    visitor = await visit(browser(), server.url);
  });
  afterAll(async () => {
    await visitor?.close();
  });

  it('is weighed, watched, and inspected down to the rolls of a figure', async () => {
    const { page, faults } = visitor;
    const token = await tokenOf(page);
    const api = new Api(server.url, { token: async () => token });
    const seats = [{ side: 'romans', player: 'me' }];
    const options = { resolver: 'tactical', goal: 'conquest' };
    const { id } = await api.createGame({ game: 'rome', seats, options });
    const { from, target } = frontIn((await api.game(id)).view);

    await page.goto(`${server.url}/games/${id}?province=${from.id}`);
    await button(page, 'Select all').click();
    await button(page, `Invade ${target.name}`).click();
    const dialog = page.getByRole('dialog');
    const odds = await dialog.locator('[aria-label=Odds][aria-busy=false]').innerText();
    expect(odds.match(/\d+%/g)).toHaveLength(3);
    const [, trials] = /From ([\d,]+) trials/.exec(odds);
    await button(dialog, 'Invade').click();

    await dialog.getByRole('application', { name: /^The field/ }).waitFor();
    await button(dialog, 'Step').click();
    await dialog.getByText('Round 1', { exact: true }).waitFor();
    await expectAccessible(page);
    await button(dialog, 'Skip').click();
    await dialog.getByText(`of ${trials} trials`).waitFor();
    await link(dialog, 'Inspect').click();

    // A figure that fell has had at least one roll against it.
    const { events } = await api.read(id, 'battles/1');
    const grid = events.find(({ type }) => type === 'GridBattleFought').data;
    const fallen = gridEventsOf(grid).reduce(evolve, undefined).health.indexOf(0);
    await page.getByRole('combobox', { name: 'Figure to follow' }).selectOption(String(fallen));
    const figure = page.getByRole('region', { name: /, figure \d+$/ });
    const account = await figure.innerText();
    expect(account).toMatch(/Stands for \d+ soldiers?, and fights as (Easy|Medium|Smart)\./);
    expect(account).toMatch(/Rolled \d+ of \d+; \d+ or less hits\./);
    await expectAccessible(page);

    await page.waitForURL(new RegExp(`soldier=${fallen}$`));
    await page.reload();
    expect(await figure.innerText()).toBe(account);
    expect(faults).toEqual([]);
  });
});
