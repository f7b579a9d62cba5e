import { evolve, provinceOf, type RomeEvent } from '@annales/rome';
import { paceOf } from '@annales/rome/veterans';
import { openingUnder } from '../testing/opening';
import { nextIdleArmy } from './idle-armies';

it('counts as idle a squad that opened the turn at a pace of its own', () => {
  const faction = 'romans';
  const paved: RomeEvent = { type: 'AdvanceMade', data: { faction, advance: 'paved-roads' } };
  const before = openingUnder('veterans', [faction, 'gauls']);
  const army = nextIdleArmy(before, faction);
  const advanced = evolve(before, paved);
  const { units } = provinceOf(advanced, army?.province ?? '');
  const paces = units.map((unit) => ({ id: unit.id, movement: paceOf(advanced, faction, unit) }));
  expect(paces.map(({ movement }) => movement)).not.toEqual(units.map(({ movement }) => movement));

  const opened = evolve(advanced, { type: 'PacesSet', data: { faction, paces } });
  expect(nextIdleArmy(opened, faction)).toEqual(army);
});
