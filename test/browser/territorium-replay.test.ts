import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { eventually } from '../support/eventually';
import { imported } from '../support/log-files';
import { Player } from '../support/player';
import { scratchFolder } from '../../libs/event-store/src/testing/scratch';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, dialog, link, told } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const ANNALES = join(__dirname, '../../bin/annales.js');
const SELFPLAY =
  'selfplay territorium --players aggressive,defensive,expansive --set territories=18 --seed 1';

const named = (side: string) => side.charAt(0).toUpperCase() + side.slice(1);
const figuresIn = async (line: Locator) => ((await line.innerText()).match(/\d+/g) ?? []).map(Number);
const tokensOf = (page: Page, side: string) =>
  page
    .getByRole('application')
    .getByRole('button', { name: new RegExp(`\\b${named(side)}\\b`), includeHidden: true });

describeInBrowser('the annals of Territorium', (browser) => {
  let folder: string;
  const server = useServerProcess();
  let log: string;
  let events;
  let seats: string[];
  /** The battle with the most evenly large armies, which is sure to last some rounds. */
  let began;
  let bystander: string;

  beforeAll(async () => {
    ({ folder } = (await scratchFolder()).location);
    const out = join(folder, 'logs');
    execFileSync(process.execPath, [ANNALES, ...SELFPLAY.split(' '), '--out', out], { stdio: 'pipe' });
    log = await readFile(join(out, (await readdir(out))[0]), 'utf8');
    events = log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    seats = events.find(({ type }) => type === 'GameStarted').data.seats;
    const size = ({ data }) => Math.min(data.invaders, data.defenders);
    [began] = events
      .filter(({ type }) => type === 'BattleBegan')
      .sort((one, other) => size(other) - size(one));
    bystander = seats.find((side) => side !== began.data.invader && side !== began.data.defender);
  });
  afterAll(async () => {
    await rm(folder, { recursive: true });
  });

  const firstAfter = (type: string, version = 0) =>
    events.find((event) => event.type === type && event.version > version);

  async function finishedWar(screen) {
    const visitor = await visit(browser(), server.url, screen);
    const player = new Player(server.url, await tokenOf(visitor.page));
    return { ...visitor, player, id: await imported(player, log) };
  }

  /** The same war, running again from a version with every seat the player's. */
  async function branchOf(player: Player, id: string, version: number): Promise<string> {
    const branch = { version, seats: seats.map((side) => ({ side, player: 'me' })) };
    return (await player.post(`/api/games/${id}/branches`, branch).expect(201)).body.id;
  }

  /** Just as the battle's first round is due. */
  async function hotSeat(screen) {
    const war = await finishedWar(screen);
    const version = firstAfter('RoundFought', began.version).version - 1;
    return { ...war, whole: war.id, id: await branchOf(war.player, war.id, version) };
  }

  async function joinBattle(page: Page, id: string) {
    await page.goto(`${server.url}/games/${id}`);
    const battle = dialog(page, /^Battle of/);
    await button(page, 'Take command').or(battle).first().waitFor();
    if (!(await battle.isVisible())) await button(page, 'Take command').click();
    await battle.getByText('to get away').waitFor();
    return battle;
  }

  it.each(screensFor(DESKTOP))('replays everything, and then one side’s fog, on a $name', async (screen) => {
    const { page, faults, close, id } = await finishedWar(screen);
    await page.goto(`${server.url}/games/${id}/replay`);
    await told(page, `${named(firstAfter('GameWon').data.side)} won the war.`);

    // The war begins, each side settles, and the first turn opens.
    await page.getByRole('slider').fill(String(seats.length));
    await page.keyboard.press('ArrowRight');
    await told(page, `${named(seats[0])}’s turn began.`);
    await page.waitForURL(`**/replay?at=${firstAfter('TurnBegan').version}`);
    for (const side of seats) await tokensOf(page, side).waitFor({ state: 'attached' });

    await page.getByLabel('View as').selectOption(seats[0]);
    for (const side of seats.slice(1)) await tokensOf(page, side).waitFor({ state: 'detached' });
    expect(await tokensOf(page, seats[0]).count()).toBe(1);
    await expectAccessible(page);
    await tokensOf(page, seats[0]).press('Enter');
    await page.getByText(`Held by ${named(seats[0])}`).waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });

  it.each(screensFor(PHONE))('opens a battle whose arithmetic can be checked, on a $name', async (screen) => {
    const { page, faults, close, id } = await finishedWar(screen);
    const ended = firstAfter('BattleEnded', began.version).version;
    await page.goto(`${server.url}/games/${id}/replay?at=${ended}`);
    await link(page.locator('footer'), /^Inspect the Battle of/).click();
    await page.waitForURL(`**/invasions/${began.version}?*`);

    const round = page.getByRole('list', { name: 'Round 1: attack' });
    const numbers: number[] = [];
    for (const side of [began.data.invader, began.data.defender]) {
      const line = button(round, new RegExp(`^${named(side)}’s number`));
      const [sum] = (await line.innerText()).split(';');
      const [number, ...terms] = sum.match(/\d+/g).map(Number);
      expect(number).toBe(
        Math.min(
          99,
          terms.reduce((total, term) => total + term),
        ),
      );
      numbers.push(number);
      await line.click();
    }
    const lossesLine = button(round, /^losses/);
    const [losses, one, difference, pointsPerUnit, most = Infinity] = await figuresIn(lossesLine);
    expect(difference).toBe(Math.abs(numbers[0] - numbers[1]));
    expect(losses).toBe(Math.min(most, one + Math.floor(difference / pointsPerUnit)));
    const loser = numbers[0] > numbers[1] ? began.data.defender : began.data.invader;
    await round.getByText(new RegExp(`^${named(loser)} lost the (round|tie) and ${losses} unit`)).waitFor();

    await lossesLine.click();
    const [shown, points, padding, smaller] = await figuresIn(
      round.locator('p', { hasText: /^points per unit/ }),
    );
    expect([shown, pointsPerUnit]).toEqual(Array(2).fill(Math.ceil(points / (padding + smaller))));
    await expectAccessible(page);

    await link(page, 'Back to the replay').click();
    await page.waitForURL(`**/replay?at=${ended}`);
    expect(faults).toEqual([]);
    await close();
  });

  it('keeps each seat of a running hot seat to what it knows', async () => {
    const { page, faults, close, id } = await hotSeat(DESKTOP);
    const game = `${server.url}/games/${id}`;
    async function openAs(side: string, path: string) {
      await page.goto(`${game}/${path}`);
      await dialog(page, named(side)).waitFor();
      expect(await page.locator('[role=application]').count()).toBe(0);
      await button(page, `I play ${named(side)}`).click();
    }
    async function deadEndAt(version: number) {
      await openAs(bystander, `invasions/${version}?as=${bystander}`);
      await page.getByRole('heading', { name: 'No such battle' }).waitFor();
      return page.locator('main').innerHTML();
    }
    expect(await deadEndAt(began.version)).toBe(await deadEndAt(999999));
    await expectAccessible(page);
    await openAs(began.data.defender, `invasions/${began.version}?as=${began.data.defender}`);
    await page.getByText('Still being fought').waitFor();

    await openAs(began.data.invader, 'replay');
    expect(await page.getByLabel('View as').inputValue()).toBe(began.data.invader);
    expect(await page.getByLabel('View as').locator('option').allInnerTexts()).toEqual(seats.map(named));
    await page.getByRole('tab', { name: 'Charts' }).click();
    await page.getByText('They are drawn once the game is over.').waitFor();
    await page.getByLabel('View as').selectOption(bystander);
    await dialog(page, named(bystander)).waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });

  it('explains what the fog withholds while another person plays', async () => {
    const { page, faults, close } = await visit(browser(), server.url, PHONE);
    const host = new Player(server.url, await tokenOf(page));
    const table = [
      { side: 'red', player: 'me' },
      { side: 'blue', player: 'open' },
    ];
    const game = await host.create(table, { territories: 12 }, { game: 'territorium' });
    await (await Player.join(server.url)).sit(game);

    await page.goto(`${server.url}/games/${game.id}/replay?panel=charts`);
    await page.getByText('They are drawn once the game is over.').waitFor();
    await button(page, 'Play from here').click();
    await dialog(page, 'Play from here').getByText('That stays secret until the game is over.').waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await chooseFromMenu(page, 'Export or verify');
    await page.getByText('It can be exported and verified once the game is over.').waitFor();
    expect(await button(page, 'Export').isDisabled()).toBe(true);
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });

  it('fights a round, and then on to the end, on a phone', async () => {
    const { page, faults, close, player, id } = await hotSeat(PHONE);
    const battle = await joinBattle(page, id);

    await button(battle, 'Attack').click();
    await battle.getByText(/^Round 1\./).waitFor();
    const { data: round } = (await player.events(id)).findLast(({ type }) => type === 'RoundFought');
    const army = battle.getByRole('group', { name: `${named(round.invader)}’s army` });
    expect((await figuresIn(army.locator('dl')))[0]).toBe(round.attack.roll);
    await army.getByText(`${round.invaders} of ${began.data.invaders}`).waitFor();
    await expectAccessible(page);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    if (round.invaders > 0 && round.defenders > 0) await button(battle, 'Fight on').click();
    await button(battle, 'Continue').waitFor();
    await expectAccessible(page);
    await link(battle, 'Inspect').click();
    await button(page, /^I play/).click();
    const rounds = (await player.events(id)).filter(
      ({ type, version }) => type === 'RoundFought' && version > began.version,
    );
    await eventually(async () => (await button(page, /^Round \d+:/).count()) === rounds.length);
    expect(faults).toEqual([]);
    await close();
  });

  it('stops fighting at the strength that was set, retreats, and tells of a side’s fall', async () => {
    const { page, faults, close, player, id, whole } = await hotSeat(DESKTOP);
    const battle = await joinBattle(page, id);
    const latest = async (type: string) => (await player.events(id)).findLast((event) => event.type === type);
    const isOver = async () => (await player.game(id)).view.battle === null;
    async function order(label: string) {
      const { version } = await player.game(id);
      await button(battle, label).click();
      await eventually(async () => (await player.game(id)).version > version);
    }

    await battle.getByRole('slider').fill(String(began.data.invaders - 1));
    await order('Fight on');
    const rounds = (await player.events(id)).filter(
      ({ type, version }) => type === 'RoundFought' && version > began.version,
    );
    expect(rounds.slice(0, -1).filter(({ data }) => data.winner === 'defender')).toEqual([]);

    while (!(await isOver())) await order('Retreat');
    const { data: ending } = await latest('BattleEnded');
    const verdicts = { conquered: / takes /, repelled: / holds /, retreated: / retreats$/ };
    await battle.getByText(verdicts[ending.result]).waitFor();
    await battle.getByText(`${ending.survivors} of ${began.data.invaders}`).first().waitFor();
    await button(battle, 'Continue').click();
    await battle.waitFor({ state: 'detached' });

    const fall = firstAfter('SideEliminated');
    await page.goto(`${server.url}/games/${await branchOf(player, whole, fall.version)}`);
    await button(page, 'Take command').click();
    await dialog(page, `${named(fall.data.side)} is eliminated`).waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });
});
