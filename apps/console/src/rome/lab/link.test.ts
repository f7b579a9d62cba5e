import { firstScenario } from './first-scenario';
import { fragmentOf, readFragment } from './link';

const scenario = firstScenario();
const withAttackers = (...units) => ({ ...scenario, attacker: { ...scenario.attacker, units } });
const [legion] = scenario.attacker.units;

it.each([undefined, { seed: 'a b&c', runs: 1 }, { seed: '7', runs: 10_000 }])(
  'keeps the trial %j',
  (trial) => {
    const experiment = { scenario: withAttackers({ ...legion, name: '第十 <b>&#🦅' }), trial };
    expect(readFragment(fragmentOf(experiment))).toEqual({ ok: true, value: experiment });
  },
);

it('holds 500 different units', () => {
  const units = Array.from({ length: 500 }, (_, place) => ({ ...legion, count: 1, soldiers: place + 1 }));
  expect(
    readFragment(fragmentOf({ scenario: withAttackers(...units) })).value.scenario.attacker.units,
  ).toEqual(units);
});

it('refuses a link that is cut short anywhere', () => {
  const fragment = fragmentOf({ scenario, trial: { seed: '7', runs: 1 } });
  // The last two characters may hold nothing but the mark that ends the packing.
  for (let length = 1; length < fragment.length - 2; length++) {
    expect(readFragment(fragment.slice(0, length)).detail).toMatch(/cut short/);
  }
});

it('refuses a link that unpacks to more than any scenario', () => {
  const fragment = fragmentOf({ scenario: withAttackers({ ...legion, name: 'x'.repeat(3_000_000) }) });
  expect(readFragment(fragment).detail).toMatch(/damaged/);
});

it('names the field at fault', () => {
  const fragment = fragmentOf({ scenario: withAttackers({ ...legion, armour: -1 }) });
  expect(readFragment(fragment).detail).toMatch(/^attacker\.units\[0\]\.armour: must be/);
  expect(readFragment(`${fragmentOf({ scenario })}&seed=1&runs=5`).detail).toMatch(/^runs: must be/);
});
