import { abbreviate, describe } from './facts';

it.each([
  [0, '0'],
  [9999, '9,999'],
  [12_449, '12.4k'],
  [124_500, '125k'],
  [999_999, '1M'],
])('writes %d as %s', (amount, written) => {
  expect(abbreviate(amount)).toBe(written);
});

it('describes a province in full, and mentions training only when there is some', () => {
  const latium = { id: 'latium', name: 'Latium', owner: 'romans', ownerName: 'Romans', wealth: 12_449 };
  expect(describe({ ...latium, soldiers: 1, inTraining: 0 })).toBe(
    'Latium, Romans, wealth 12,449, 1 soldier',
  );
  expect(describe({ ...latium, soldiers: 0, inTraining: 2 })).toBe(
    'Latium, Romans, wealth 12,449, 0 soldiers, 2 units in training',
  );
});
