import { army, given, gold, owns, ownsOnly } from '../../testing/given';
import { afterPlan, atWar, many, ordersOf, planOf } from '../testing/turns';

const NILE = ['thebais', 'arsinoitis', 'aegyptus', 'marmarica', 'cyprus', 'nabataea', 'coele-syria'];
const FORTS = ['cyrenaica', 'cilicia', 'syria'];
const fort = (id, units) => army(id, ...many(units, 'spearmen', id));
const egypt = (...facts) =>
  given(atWar, gold('romans', 0), ownsOnly('romans', ...NILE), ...FORTS.map((id) => fort(id, 30)), ...facts);

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  it('marches an idle army towards the weakest border, as far as it can go', () => {
    const scene = egypt(fort('syria', 4), army('thebais', ...many(8, 'hastati')));
    const [move] = planOf(level, scene);
    expect(move.reason).toBe(
      'March 8 units from Thebais to Aegyptus, on the way to the border at Coele Syria.',
    );
  });

  it('leaves an army that is already where it is wanted', () => {
    const scene = egypt(fort('syria', 8), army('coele-syria', ...many(4, 'hastati')));
    expect(ordersOf('MoveUnits', level, scene)).toEqual([]);
  });

  it('crosses the sea to reach a border', () => {
    const scene = egypt(fort('cilicia', 8), army('aegyptus', ...many(4, 'hastati')));
    expect(afterPlan(level, scene).provinces.cyprus.units).toHaveLength(4);
  });
});

it.each(['normal', 'hard'])('has %s guard a province that a rival threatens', (level) => {
  const scene = egypt(owns('gauls', 'syria'), fort('syria', 5), army('arsinoitis', ...many(5, 'hastati')));
  expect(afterPlan(level, scene).provinces['coele-syria'].units.length).toBeGreaterThanOrEqual(4);
});

it('adds nothing to a large garrison that is already enough', () => {
  const spent = many(36, 'hastati', 'spent').map((unit) => ({ ...unit, movement: 0 }));
  const scene = egypt(
    fort('syria', 2),
    army('coele-syria', ...spent),
    army('thebais', ...many(10, 'equites')),
  );
  expect(afterPlan('hard', scene).provinces['coele-syria'].units).toHaveLength(36);
});
