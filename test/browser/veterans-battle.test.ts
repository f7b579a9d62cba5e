import { useServerProcess } from '../support/served';
import { button } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, visit } from './support/visit';

const SCENARIO = {
  attacker: { units: [{ type: 'hastati' }] },
  defender: { units: [{ type: 'spearmen' }] },
};

async function expectAccessibleAtBothSizes(page) {
  const size = page.viewportSize();
  await expectAccessible(page);
  await page.setViewportSize(PHONE.options.viewport);
  await expectAccessible(page);
  await page.setViewportSize(size);
}

async function editSquad(army, rank, figures) {
  await button(army, 'Edit').click();
  await army.getByLabel('Rank of all soldiers').selectOption(rank);
  for (const [label, text] of Object.entries(figures))
    await army.getByLabel(label, { exact: true }).fill(text);
}

describeInBrowser('a Veterans battle', (browser) => {
  const server = useServerProcess();
  let visitor;
  beforeAll(async () => {
    visitor = await visit(browser(), server.url);
  });
  afterAll(async () => {
    await visitor?.close();
  });

  it('is drawn up in the lab, watched, and inspected down to a duel', async () => {
    const { page, faults } = visitor;
    await page.getByRole('link', { name: 'Battle lab' }).click();
    const buffer = Buffer.from(JSON.stringify(SCENARIO));
    await button(page, 'Fight once').waitFor();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'duel.json', mimeType: 'application/json', buffer });
    await page.getByRole('listitem', { name: 'Spearmen' }).waitFor();
    await page.getByRole('radio', { name: 'Veterans' }).click();

    const [attackers, defenders] = ['Attackers', 'Defenders'].map((name) =>
      page.getByRole('region', { name, exact: true }),
    );
    await editSquad(attackers, 'Captain', { Attack: '2', Range: '1' });
    await editSquad(defenders, 'Corporal', { Defence: '2', Range: '1', Soldiers: '11' });
    await defenders.getByText('Soldiers must be a whole number from 1 to 10, not 11.').waitFor();
    await defenders.getByLabel('Soldiers', { exact: true }).fill('4');

    await button(page, 'Fight once').click();
    await page.getByText('10 fit to fight, against 4.').waitFor();
    await button(page, 'Step').click();
    await page.getByText('Round 1: the Attackers strike').waitFor();
    await expectAccessibleAtBothSizes(page);
    await button(page, 'Skip').click();
    await button(page, 'Continue').waitFor();
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await page.getByText(/of 2,000 trials/).waitFor();

    const duel = page.getByRole('group', { name: 'Working of the duel' });
    const first = await duel.innerText();
    expect(first).toContain('points 4 = 2 × 2 × 100%');
    expect(first).toContain('points 2.5 = 2 × 1.25 × 100%');
    expect(await duel.getByRole('list', { name: 'The three ranges' }).locator('li').allInnerTexts()).toEqual([
      '0 to 4: the striker wins (44.44%)',
      '4 to 6.5: the target wins (27.78%)',
      '6.5 to 9: both are hit (27.78%)',
    ]);
    const [, winner] = /rolled [\d.]+: (.*)/.exec(first);
    expect(await duel.locator('[aria-current=true]').innerText()).toContain(winner);
    await expectAccessibleAtBothSizes(page);

    await page
      .getByRole('list', { name: /^Hastati close with/ })
      .getByRole('button')
      .nth(2)
      .click();
    await page.waitForURL(/engagement=1\.1\.3/);
    const third = await duel.innerText();
    await page.reload();
    expect(await duel.innerText()).toBe(third);
    expect(third).not.toBe(first);
    expect(faults).toEqual([]);
  });
});
