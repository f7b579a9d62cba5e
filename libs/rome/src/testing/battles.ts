import type { Dice } from '@annales/engine';
import type { Script } from '@annales/engine/testing';
import type { Army, Battle, Combatant } from '../battle/battle';
import { fightBattle } from '../battle/fight';

/** Attack equals protection in melee (10 against 3 + 3 + 4), so a normal roll of 0 kills a tenth of its like. */
export const unit = (id: string, changes: Partial<Combatant> = {}): Combatant => ({
  id,
  name: id,
  class: 'infantry',
  ranged: false,
  soldiers: 100,
  meleeAttack: 10,
  missileAttack: 0,
  charge: 0,
  armour: 3,
  shield: 3,
  defenceSkill: 4,
  morale: 7,
  speed: 5,
  abilities: [],
  ...changes,
});

export const archers = (id: string, changes: Partial<Combatant> = {}) =>
  unit(id, { ranged: true, missileAttack: 12, ...changes });

export const many = (count: number, id: string, changes: Partial<Combatant> = {}) =>
  Array.from({ length: count }, (_, index) => unit(`${id}${index + 1}`, changes));

type Side = Combatant[] | (Partial<Army> & { units: Combatant[] });

const armyOf = (side: Side): Army => ({
  lostEagles: 0,
  veryHighTax: false,
  ...(Array.isArray(side) ? { units: side } : side),
});

export const battle = (attacker: Side, defender: Side, resolver: Battle['resolver'] = 'basic'): Battle => ({
  resolver,
  attacker: armyOf(attacker),
  defender: armyOf(defender),
});

/** Percentage rolls, as fractions: nearly everything happens on the first, and nearly nothing on the second. */
export const LOW = 0;
export const HIGH = 0.9999;

/** Follows the script, and then rolls 0 for ever: the first units meet, and both break and flee. */
function diceThatRunOn({ fractions = [], picks = [], normals = [] }: Script): Dice {
  const left = { fractions: [...fractions], picks: [...picks], normals: [...normals] };
  return {
    fraction: () => left.fractions.shift() ?? 0,
    below: (count) => (count === 1 ? 0 : (left.picks.shift() ?? 0)),
    normal: () => left.normals.shift() ?? 0,
  };
}

export function fought(attacker: Side, defender: Side, script: Script = {}, resolver?: Battle['resolver']) {
  const { events, ending } = fightBattle(battle(attacker, defender, resolver), {}, diceThatRunOn(script));
  const all = (type: string) => events.filter((event) => event.type === type).map(({ data }) => data);
  const engagements = all('EngagementFought');
  return { events, ending, all, engagements, first: engagements[0], flights: all('FlightAttempted') };
}
