import { battle, unit } from '../../testing/battles';
import { given } from '../../testing/given';
import { finalFates } from './fates';

const { content } = given().campaign;
const hastati = (id) => unit(id, { type: 'hastati' });
const ending = (result) => ({
  result,
  attacker: [
    { id: 'few', soldiers: 19, fate: 'standing' },
    { id: 'enough', soldiers: 20, fate: 'routed' },
  ],
  defender: [
    { id: 'alive', soldiers: 50, fate: 'routed' },
    { id: 'dead', soldiers: 0, fate: 'destroyed' },
  ],
});
const fates = (resolver, result, pinned) => {
  const sides = battle(['few', 'enough'].map(hastati), ['alive', 'dead'].map(hastati), resolver);
  return [...finalFates(sides, ending(result), pinned).values()];
};

it('counts a beaten defender as lost, and a unit under a fifth as a remnant', () => {
  expect(fates('basic', 'attacker', content)).toEqual(['remnant', 'routed', 'overrun', 'destroyed']);
});

it('knows no remnants under the quick resolver, or outside a campaign', () => {
  const asTheyStood = ['standing', 'routed', 'routed', 'destroyed'];
  expect([fates('quick', 'defender', content), fates('basic', 'draw')]).toEqual([asTheyStood, asTheyStood]);
});
