import { randomUUID } from 'node:crypto';
import { Api } from '@annales/client';
import { useServerProcess } from '../support/served';
import { button, link } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

/** Their abilities would change which formulas an engagement shows. */
const ODD_UNITS = /berserkers|elephants/;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** The numbers that `pattern` captures, with `#` standing for each. */
function numbersIn(text, pattern) {
  const literal = pattern.replace(/[()+]/g, '\\$&');
  const found = new RegExp(literal.replaceAll('#', '(−?[\\d.]*\\d)')).exec(text);
  if (!found) throw new Error(`"${pattern}" is not in "${text}".`);
  return found.slice(1).map((number) => Number(number.replace('−', '-')));
}

function checkCasualties(text) {
  const [casualties, soldiers, ratio, normal] = numbersIn(text, 'casualties # = # × 10% × # × (# + 1)');
  const [attack, protection] = numbersIn(text, 'ratio # = # ÷ #').slice(1);
  const defences = /protection [\d.]+ = (.*)/.exec(text)[1].split(' + ').map(Number);
  expect(protection).toBeCloseTo(defences.reduce((sum, defence) => sum + defence));
  expect(ratio).toBeCloseTo(Math.min(10, attack / protection), 3);
  const unrounded = clamp(soldiers * 0.1 * ratio * (normal + 1), 0, soldiers);
  // Half a soldier for the rounding, and a little for the four places to which the factors are shown.
  expect(Math.abs(casualties - unrounded)).toBeLessThan(0.52);
}

function checkBreakTest(text) {
  const [chance, morale, shock] = numbersIn(text, 'break chance #% = 100 − # × 10 + #');
  const [lost, of, enemyLost, enemyOf] = numbersIn(text, '(# ÷ #) ÷ (# ÷ #) × 10');
  const [roll] = numbersIn(text, 'rolled #');
  expect(shock).toBeCloseTo((lost / of / (enemyLost / enemyOf)) * 10, 1);
  expect(chance).toBeCloseTo(clamp(100 - morale * 10 + shock, 5, 100), 1);
  if (Math.abs(roll - chance) > 0.01) expect(text).toContain(roll < chance ? '; broke' : '; held');
}

async function unfold(within) {
  const folded = within.getByRole('button', { expanded: false });
  while ((await folded.count()) > 0) await folded.first().click();
}

describeInBrowser('battles', (browser) => {
  const server = useServerProcess();

  /** A new campaign, and the Roman armies that stand next to a defended province. */
  async function campaignFor(page, resolver) {
    const token = await tokenOf(page);
    const api = new Api(server.url, { token: async () => token });
    const seats = [{ side: 'romans', player: 'me' }];
    const { id } = await api.createGame({ game: 'rome', seats, options: { resolver, goal: 'conquest' } });
    const { provinces, content } = (await api.game(id)).view;
    const isDefended = ({ owner, units }) =>
      owner !== 'romans' && units.length > 0 && !units.some(({ type }) => ODD_UNITS.test(type));
    const fronts = content.provinces
      .filter(({ id }) => provinces[id].owner === 'romans' && provinces[id].units.length > 0)
      .flatMap(({ id, neighbours }) =>
        content.provinces
          .filter((target) => neighbours.includes(target.id) && isDefended(provinces[target.id]))
          .map((target) => ({ from: provinces[id], target })),
      );
    const invade = async ({ from, target }) => {
      const order = { units: from.units.map((unit) => unit.id), target: target.id };
      const reply = await fetch(`${server.url}/api/games/${id}/commands`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ commandId: randomUUID(), side: 'romans', type: 'Invade', data: order }),
      });
      expect(reply.ok).toBe(true);
    };
    return { url: `${server.url}/games/${id}`, fronts, invade };
  }

  describe.each(screensFor(PHONE))('on a $name', (screen) => {
    let visitor;
    let page;
    beforeEach(async () => {
      visitor = await visit(browser(), server.url, screen);
      page = visitor.page;
    });
    afterEach(() => visitor.close());

    async function invadeOnScreen(url, { from, target }) {
      await page.goto(`${url}?province=${from.id}`);
      await button(page, 'Select all').click();
      const odds = page.locator('[aria-label=Odds][aria-busy=false]');
      if (!screen.options.hasTouch) {
        await button(page, `Invade ${target.name}`).hover();
        await odds.waitFor();
      }
      await button(page, `Invade ${target.name}`).click();
      const dialog = page.getByRole('dialog');
      const chances = (await dialog.locator(odds).innerText()).match(/\d+(?=%)/g).map(Number);
      expect(chances).toHaveLength(3);
      expect(Math.abs(chances[0] + chances[1] + chances[2] - 100)).toBeLessThanOrEqual(2);
      await button(dialog, 'Invade').click();
    }

    async function watch(title) {
      const dialog = page.getByRole('dialog', { name: title });
      await dialog.getByText('The armies draw up').waitFor();
      await button(dialog, 'Step').click();
      await dialog.getByText('Skirmish 1 begins.').waitFor();
      await page.keyboard.press('Enter');
      await dialog.getByText(/^Engagement 1:/).waitFor();
      await expectAccessible(page);
      await button(dialog, 'Skip').click();
      await dialog.getByText(/of 2,000 trials/).waitFor();
      await expectAccessible(page);
    }

    async function checkFirstEngagement() {
      const engagement = page.getByRole('list', { name: /^Engagement 1:/ });
      await engagement.waitFor();
      await unfold(engagement);
      const happenings = await engagement.locator('> li').allInnerTexts();
      const blows = happenings.filter((text) => text.includes('killing'));
      const breakTests = happenings.filter((text) => text.includes('break chance'));
      expect(blows).not.toEqual([]);
      expect(breakTests).toHaveLength(blows.some((text) => text.includes('killing all')) ? 0 : 2);
      blows.forEach(checkCasualties);
      breakTests.forEach(checkBreakTest);
      await expectAccessible(page);
    }

    async function pointAtChartsEdge() {
      const chart = page.locator('.recharts-wrapper');
      const { width } = await chart.boundingBox();
      await chart.hover({ position: { x: width - 20, y: 80 } });
      await chart.getByText(/^After engagement/).waitFor();
      await expectAccessible(page);
    }

    async function checkFilters() {
      const skirmishes = page.getByRole('list', { name: 'Skirmishes' });
      const [, unit] = /Skirmish 1\s+(.+) against/i.exec(await skirmishes.innerText());
      await page.getByLabel('Unit', { exact: true }).selectOption({ label: unit });
      await page.waitForURL(/unit=/);
      await page.getByLabel('Kind of event').selectOption('Casualties');
      await page.waitForURL(/kind=strike/);
      await page.reload();
      const sifted = await skirmishes.innerText();
      expect(sifted).not.toMatch(/ (hold|break)\./);
      for (const sentence of sifted.match(/[^.\n]*killing/g)) expect(sentence).toContain(unit);

      await page.getByRole('radio', { name: 'Raw events' }).click();
      await skirmishes.waitFor({ state: 'detached' });
      await page
        .getByRole('button', { name: /^EngagementFought/ })
        .first()
        .click();
      expect(JSON.parse(await page.locator('pre').innerText())).toMatchObject({
        type: 'EngagementFought',
        version: expect.any(Number),
        data: { engagement: 1, skirmish: 1 },
      });
      await expectAccessible(page);
    }

    it('shows the odds, the battle and its arithmetic, and opens it in the lab', async () => {
      const { url, fronts } = await campaignFor(page, 'basic');
      const [front] = fronts;
      await invadeOnScreen(url, front);
      await watch(`Battle of ${front.target.name}`);
      await link(page, 'Inspect').click();
      await pointAtChartsEdge();
      await checkFirstEngagement();
      await checkFilters();

      await link(page, 'Back to the campaign').click();
      await page.getByRole('button', { name: 'Ledger' }).click();
      await page.getByRole('tab', { name: 'Battles' }).click();
      const fought = page.getByRole('list', { name: 'Battles' }).getByRole('link');
      await fought.waitFor();
      await expectAccessible(page);
      await fought.click();
      await link(page, 'Open in the lab').click();
      const soldiers = front.from.units.reduce((total, unit) => total + unit.soldiers, 0);
      const attackers = await page.getByRole('region', { name: 'Attackers' }).innerText();
      expect(attackers.replaceAll(',', '')).toMatch(
        new RegExp(`${front.from.units.length} units? · ${soldiers} men`),
      );
      expect(visitor.faults).toEqual([]);
    });

    it('goes from one quick battle to the next, keeps the speed last chosen, and says when a battle cannot be seen', async () => {
      const { url, fronts, invade } = await campaignFor(page, 'quick');
      const [first] = fronts;
      const second = fronts.find(({ from, target }) => from !== first.from && target !== first.target);
      await page.goto(`${url}?province=${first.from.id}`);
      await button(page, /^Recruit Legionaries/).waitFor();
      expect(await page.getByText('Legionary eagle').count()).toBe(0);
      await invade(first);
      await invade(second);

      await page.goto(`${url}/battles/1`);
      await link(page, 'Next battle').click();
      await page.getByRole('heading', { name: `Battle of ${second.target.name}` }).waitFor();
      expect(await button(page, 'Next battle').isDisabled()).toBe(true);
      const weighing = await page.getByRole('list', { name: 'The armies are weighed' }).innerText();
      const [chance, attacker, , defender] = numbersIn(weighing, 'chance #% = 100 × # ÷ (# + #)');
      expect(chance).toBeCloseTo((100 * attacker) / (attacker + defender), 1);
      await expectAccessible(page);

      await button(page, 'Watch again').click();
      await page.getByRole('radio', { name: '8×' }).click();
      await page.reload();
      await button(page, 'Watch again').click();
      expect(await page.getByRole('radio', { name: '8×' }).isChecked()).toBe(true);
      await expectAccessible(page);
      await button(page, 'Play').click();
      await button(page, 'Continue').click();
      expect(visitor.faults).toEqual([]);

      await page.goto(`${url}/battles/3`);
      await page.getByText('This campaign has no battle 3.').waitFor();
      await expectAccessible(page);

      await page.evaluate(() => localStorage.clear());
      await page.goto(`${url}/battles/1`);
      await page.getByRole('heading', { name: 'Not yours to see' }).waitFor();
      await expectAccessible(page);
      expect(await page.getByRole('group', { name: 'Outcome' }).count()).toBe(0);
    });
  });
});
