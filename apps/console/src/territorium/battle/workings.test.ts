import { lossesWorking, numberWorking, priceWorking } from './workings';

const rules = {
  outnumbering: 20,
  losses: { points: 200, padding: 4 },
  retreatPercent: 20,
  bonuses: { red: { outnumbering: 10 }, blue: {} },
};
const before = { invader: 'red', defender: 'blue', invaders: 8, defenders: 2, fortified: false };
const round = {
  choice: 'attack',
  attack: {
    roll: 90,
    modifiers: [
      { source: 'colour', amount: 6 },
      { source: 'outnumbering', amount: 22 },
    ],
    number: 99,
  },
  defence: { roll: 20, modifiers: [], number: 20 },
  winner: 'invader',
  pointsPerUnit: 34,
  losses: 2,
  invaders: 8,
  defenders: 0,
};

it('opens a number into its roll and modifiers, and says when it was capped', () => {
  const working = numberWorking({ rules, before, round }, 'invader');
  expect(working).toMatchObject({
    value: '99',
    formula: 'roll 90 + Red’s bonus 6 + outnumbering 22',
    remarks: ['118 is capped at 99'],
  });
  expect(working.parts[2].formula).toBe('(20 + Red’s 10) × (own army 8 − enemy 2) ÷ 8');
  expect(numberWorking({ rules, before, round }, 'defender').remarks).toEqual([]);
});

it('opens losses into the difference and the points per unit', () => {
  const working = lossesWorking({ rules, before, round });
  expect(working.formula).toBe('1 + difference 79 ÷ points per unit 34');
  expect(working.remarks).toContain('at most the 2 that it had');
  expect(working.parts.map(({ formula }) => formula)).toEqual(['99 − 20', '200 ÷ (4 + the smaller army 2)']);
});

it('shows what was recorded, even where the formula would give something else', () => {
  expect(lossesWorking({ rules, before, round: { ...round, losses: 7 } }).value).toBe('7');
});

it('prices a retreat on the army that set out for home', () => {
  expect(priceWorking(rules, { price: 2, survivors: 6 })).toMatchObject({ value: '2', formula: '20% of 8' });
});
