import { RECRUIT } from '@annales/rome/veterans';
import { describeSoldier, describeSquad } from './describe';

it.each([
  [{}, 'Private, unhurt'],
  [{ rank: 4, health: 3 }, 'Captain, health 3 of 7'],
  [{ health: 1 }, 'Private, in hospital'],
  [{ health: 0, morale: 0 }, 'Private, dead'],
  [{ morale: 0 }, 'Private, deserted'],
])('describes a soldier with %j', (condition, words) => {
  expect(describeSoldier({ ...RECRUIT, ...condition })).toBe(words);
});

it('counts a squad from the whole to the lost, leaving out what it has none of', () => {
  const squad = [{ morale: 0 }, { health: 1 }, {}, { health: 5 }, {}].map((own) => ({ ...RECRUIT, ...own }));
  expect(describeSquad(squad)).toBe('2 unhurt, 1 wounded, 1 in hospital, 1 deserted');
});
