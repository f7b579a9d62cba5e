import { readScenario } from '@annales/rome/scenario';
import { squadDesignOf } from '@annales/rome/veterans';
import { draftOf, readDraft, squadIn } from './draft';
import { faultOf } from './fault';
import { firstScenario } from './first-scenario';
import { fragmentOf, readFragment } from './link';
import { commonTo, menOf } from './squad-draft';

const { value: squads } = readScenario({
  resolver: 'veterans',
  attacker: { units: [{ type: 'archers', count: 3, power: 4, rank: 2 }], veryHighTax: true },
  defender: { units: [{ name: 'Champions', attack: 4, defence: 5, squad: [{ rank: 4 }, { health: 6 }] }] },
});

function withSquad(changes) {
  const draft = draftOf(squads);
  const [unit] = draft.defender.units;
  const units = [{ ...unit, squad: { ...squadIn(unit), ...changes(squadIn(unit)) } }];
  return { ...draft, defender: { ...draft.defender, units } };
}

it.each([firstScenario(), squads])('reads a $resolver draft back as the very same text', (scenario) => {
  expect(JSON.stringify(readDraft(draftOf(scenario)).value)).toBe(JSON.stringify(scenario));
});

it('carries squads through a link', () => {
  expect(readFragment(fragmentOf({ scenario: squads })).value.scenario).toEqual(squads);
});

it('makes fresh squads of a draft that holds none, as one in the history may', () => {
  const draft = draftOf(firstScenario());
  expect(draft.attacker.units[0]).not.toHaveProperty('squad');
  const [legion] = readDraft({ ...draft, resolver: 'veterans' }).value.attacker.units;
  const { attack, power } = squadDesignOf('legionaries').statistics;
  expect(legion).toMatchObject({ type: 'legionaries', count: 3, attack, power });
  expect(legion.squad).toHaveLength(10);
});

it('makes whole units of squads, even of one from no roster', () => {
  const { attacker, defender } = readDraft({ ...draftOf(squads), resolver: 'basic' }).value;
  expect(attacker.units).toMatchObject([{ type: 'archers', count: 3, ranged: true }]);
  expect(defender.units).toMatchObject([{ name: 'Champions', count: 1 }]);
});

it('fills a squad that is enlarged with recruits, behind the men that it had', () => {
  const [{ squad }] = readDraft(withSquad(() => ({ soldiers: '3' }))).value.defender.units;
  expect(squad).toMatchObject([{ rank: 4 }, { health: 6 }, { rank: 0, health: 7 }]);
});

it.each([
  ['soldiers', () => ({ soldiers: '11' })],
  ['soldiers', () => ({ soldiers: '' })],
  ['power', ({ statistics }) => ({ statistics: { ...statistics, power: 'much' } })],
  ['squad.1.endurance', ({ men }) => ({ men: men.with(1, { ...men[1], endurance: '101' }) })],
])('lays a fault at %s', (path, changes) => {
  expect(faultOf(readDraft(withSquad(changes))).path.join('.')).toBe(`defender.units.0.${path}`);
});

it('finds what the men of a squad have in common', () => {
  const men = menOf(squadIn(draftOf(squads).defender.units[0]));
  expect(commonTo(men)).toEqual({ morale: '100', endurance: '100' });
});
