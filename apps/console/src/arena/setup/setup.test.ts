import { USUAL_SETTINGS } from '@annales/arena';
import { DRAFT, fighterOf, settingsOf, setupOf, USUAL_SETUP } from './setup';

describe('a battle’s form', () => {
  it('opens on Easy against Medium, 50 a side among 30 obstacles on 14 by 28', () => {
    expect(USUAL_SETUP).toMatchObject({ red: 'easy', blue: 'medium' });
    expect(settingsOf(USUAL_SETUP)).toMatchObject({
      value: { rows: 14, cols: 28, soldiers: 50, obstacles: 30 },
    });
  });

  it.each([
    [{ cols: '201' }, 'Columns must be a whole number from 2 to 200.'],
    [{ rows: '' }, 'Rows must be a whole number from 1 to 200.'],
    [{ soldiers: '1.5' }, 'Soldiers a side must be a whole number from 1 to 2,000.'],
    [{ rows: '2' }, 'do not fit on the 56 squares'],
  ])('refuses %j in the form’s own words', (change, words) => {
    expect(settingsOf({ ...USUAL_SETUP, ...change })).toMatchObject({
      detail: expect.stringContaining(words),
    });
  });

  it.each([
    ['export default class Hoplite extends BasicSoldier {}', 'Hoplite'],
    ['export default class extends BasicSoldier {}', 'Your draft'],
  ])('calls "%s" %s', (source, name) => {
    expect(fighterOf(DRAFT, source)).toEqual({ source, name });
  });

  it('fights a battle’s saved soldier again, and the draft in place of unsaved code', () => {
    const custom = { name: 'Mine', mind: 'custom', soldierId: null, version: null } as const;
    const fighters = { red: custom, blue: { ...custom, soldierId: 'saved' } };
    const { red, blue } = setupOf({ settings: USUAL_SETTINGS, fighters });
    expect(red).toBe(DRAFT);
    expect([red, blue, 'smart'].map((army) => fighterOf(army, 'code'))).toEqual([
      { source: 'code', name: 'Your draft' },
      { soldierId: 'saved' },
      'smart',
    ]);
  });
});
