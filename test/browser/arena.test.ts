import { exported, imported } from '../support/log-files';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, dialog } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, tokenOf, visit } from './support/visit';

const NARROWEST = { width: 320, height: 640 };
const MARKUP = '<img src=x onerror=alert(1)>';

const code = (page) => page.getByRole('textbox', { name: 'Your soldier’s code' });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const round = (page) => page.getByRole('slider', { name: 'Round' });
const verdict = (page) => page.getByRole('status').filter({ hasText: /wins|draw/ });

/** Returns the line's number. */
async function endOfLine(page, text) {
  const lines = code(page).locator('.cm-line');
  await lines.filter({ hasText: text }).first().click();
  await page.keyboard.press('End');
  return 1 + (await lines.allTextContents()).findIndex((line) => line.includes(text));
}

async function setField(page, settings) {
  for (const [label, value] of Object.entries(settings))
    await page.getByRole('spinbutton', { name: label }).fill(String(value));
}

describeInBrowser('the Arena', (browser) => {
  const server = useServerProcess();
  let visitor;
  afterEach(async () => {
    await visitor.close();
    expect(visitor.faults).toEqual([]);
  });

  async function enter(screen) {
    visitor = await visit(browser(), server.url, screen);
    await link(visitor.page, 'The Arena').click();
    return visitor.page;
  }

  it('edits a soldier, fights with it, and replays the battle', async () => {
    const page = await enter(DESKTOP);
    const check = page.getByRole('status', { name: 'The check' });
    await link(page, 'Write a soldier').click();

    await endOfLine(page, 'static ARMOR');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.insertText('static ARMOR = 97;');
    await check.getByText(/must sum to 100/).waitFor();
    await page.keyboard.press('Control+z');

    const line = 1 + (await endOfLine(page, 'performMyTurn()'));
    await page.keyboard.type('\nthis.canM');
    await page.getByRole('option', { name: /^canMove/ }).click();
    await page.keyboard.insertText(`(); console.log('${MARKUP}'); if (!this.seen) this.seen = true, flee();`);
    await page.reload();
    expect(await code(page).innerText()).toContain('this.canMove(); console.log(');

    await page.getByRole('button', { name: /^On 14 × 28/ }).click();
    await setField(page, { 'Soldiers a side': 5 });
    await page.getByLabel('Your army is red, against').press('Control+Enter');
    await button(page, 'Skip to the end').waitFor();
    await round(page).press('End');
    const ending = await verdict(page).innerText();
    const last = await round(page).inputValue();
    await page.getByText('Red lost 5 turns. The soldier’s code threw an error.').waitFor();
    await expectAccessible(page);

    await round(page).fill('2');
    await page.getByLabel('Soldier to follow').selectOption({ label: 'Red 1' });
    await page.waitForURL(/round=2&soldier=\d+/);
    const diary = page.getByRole('region', { name: 'Round by round' });
    const account = await diary.innerText();
    expect(account).toContain(MARKUP);
    expect(account).toMatch(new RegExp(`Moved[^]*Line ${line}: ReferenceError[^]*Lost the turn`));
    await page.reload();
    expect(await diary.innerText()).toBe(account);
    await button(page, 'Close the soldier').click();
    await page.getByLabel('Soldier to follow').and(page.locator(':focus')).waitFor();

    await page.getByRole('slider', { name: 'Speed' }).press('End');
    await page.keyboard.press('Space');
    expect(await verdict(page).innerText()).toBe(ending);
    await button(page, 'Replay this battle').click();
    expect(await verdict(page).innerText()).toBe(ending);
    expect(await round(page).inputValue()).toBe(last);

    await link(page, `Go to line ${line}`).click();
    await check.getByText(/In battle: ReferenceError/).waitFor();
    expect(await code(page).locator('.cm-activeLine').innerText()).toContain('flee()');
    await page.getByRole('tab', { name: 'Examples' }).click();
    await button(page, 'Read Easy').click();
    await expectAccessible(page);
    await button(page, 'Start from this').click();
    await dialog(page, 'Replace your draft?').waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();

    await page.getByRole('tab', { name: 'Saved' }).click();
    await button(page, 'Save').click();
    await expectAccessible(page);
    await button(page.getByRole('dialog'), 'Save').click();
    await page.getByText('Saved. The latest version is 1').waitFor();
    await button(page, /^Versions/).click();
    await button(page, 'Open version 1').waitFor();
    await expectAccessible(page);
  });

  it('is accessible on a phone, from a series to one of its battles and the contest', async () => {
    const page = await enter(PHONE);
    await setField(page, { Rows: 1, Columns: 4, 'Soldiers a side': 1 });
    await page
      .getByRole('alert')
      .getByText(/do not fit/)
      .waitFor();
    await expectAccessible(page);

    await setField(page, { Obstacles: 0 });
    await button(page, 'Fight 100 battles').click();
    const battles = page.getByRole('button', { name: /^Battle \d+\./ });
    await page.getByText(/^Red won \d+ and blue \d+/).waitFor();
    expect(await battles.count()).toBe(100);
    expect(await page.getByRole('group', { name: 'Red’s win rate' }).innerText()).toMatch(/\d+% ± \d+%/);
    await expectAccessible(page);

    const seventh = await battles.nth(6).getAttribute('aria-label');
    await battles.nth(6).click();
    await round(page).press('End');
    expect(seventh).toBe(`Battle 7. ${await verdict(page).innerText()}`);

    // The routes that all games share lead here too.
    const battle = new URL(page.url()).pathname;
    await page.goto(`${server.url}${battle.replace('/arena/battles', '/games')}/replay?at=1`);
    await page.waitForURL(`**${battle}?round=0`);
    const field = page.getByRole('application');
    await field.waitFor();
    await expectAccessible(page);

    // Red stands on one of the two squares to the left, and a tap between them is near enough to either.
    const { width, height } = await field.boundingBox();
    await field.tap({ position: { x: width / 2 - 72, y: height / 2 } });
    await page.getByRole('heading', { name: 'Red 1' }).waitFor();
    await button(page, 'Step forward').click();
    await expectAccessible(page);

    const player = new Player(server.url, await tokenOf(page));
    const copy = await imported(player, await exported(player, battle.split('/').at(-1)));
    await link(page, 'Battles').click();
    expect(
      await link(page.getByRole('region', { name: 'Imported' }), 'Watch').getAttribute('href'),
    ).toContain(copy);
    await expectAccessible(page);

    await link(page, 'Editor').click();
    await page.getByText(/is fit to fight/).waitFor();
    await expectAccessible(page);
    await link(page, 'Contest').click();
    await page.getByText('Nobody has beaten Smart yet.').waitFor();
    await page.getByLabel('Entry’s name').fill('Hopeful');
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Submit').click();
    await button(page, 'Withdraw Hopeful').waitFor();
    await expectAccessible(page);
    await button(page, 'Withdraw Hopeful').click();
    await button(dialog(page, 'Withdraw the entry?'), 'Withdraw').click();
    await button(page, 'Withdraw Hopeful').waitFor({ state: 'detached' });

    await page.setViewportSize(NARROWEST);
    const [rules, leave] = [
      await link(page, 'Rules').boundingBox(),
      await link(page, 'Main menu').boundingBox(),
    ];
    expect(rules.x + rules.width).toBeLessThan(leave.x);
    expect(leave.x + leave.width).toBeLessThan(NARROWEST.width);
  });
});
