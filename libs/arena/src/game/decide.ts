import {
  accept,
  type Decision,
  type Dice,
  refuse,
  type Refusal,
  type Setup,
  type Side,
} from '@annales/engine';
import { type Army, TEAMS } from '../battle/army';
import { checkAttributes } from '../battle/attributes';
import type { Battle } from '../battle/battle';
import { rulesFor } from '../battle/rules';
import { battleFrom, fieldFrom } from '../battle/seeded';
import type { ArenaCommand, ArenaEvent, Recording } from './messages';
import type { ArenaOptions } from './options';
import { Recorder } from './recorder';
import type { ArenaState } from './state';

const DRAWN_SEEDS = 1_000_000_000;

export const CALLED_OFF: ArenaEvent = { type: 'BattleEnded', data: { winner: null, reason: 'called-off' } };

export function start({ options }: Setup<ArenaOptions>, dice: Dice): ArenaEvent[] {
  const seed = options.seed ?? String(dice.below(DRAWN_SEEDS));
  const field = fieldFrom(seed, options);
  return [{ type: 'FieldLaid', data: { seed, field, rules: rulesFor(field) } }];
}

export function decide(state: ArenaState, actor: Side, command: ArenaCommand): Decision<ArenaEvent> {
  switch (command.type) {
    case 'Muster':
      return muster(state, actor, command.data);
    case 'Fight':
      return fight(state, command.data);
    case 'CallOff':
      return accept(CALLED_OFF);
  }
}

function muster({ armies }: ArenaState, actor: Side, army: Army): Decision<ArenaEvent> {
  const team = TEAMS.find((each) => each === actor);
  if (!team) return refuse('unknown-side', `There is no side "${actor}". Choose from: ${TEAMS.join(', ')}.`);
  if (armies[team]) return refuse('already-mustered', `The ${team} army is already on the field.`);
  const attributes = checkAttributes(army.attributes);
  return attributes.ok ? accept({ type: 'ArmyMustered', data: { team, army } }) : attributes;
}

function fight(state: ArenaState, { rounds, forfeit }: Recording): Decision<ArenaEvent> {
  const { seed, field, rules, armies } = state;
  if (!armies.red || !armies.blue) return refuse('not-mustered', 'Both armies must be mustered first.');
  const witness = new Recorder();
  const battle = battleFrom(seed, { red: armies.red, blue: armies.blue }, { field, rules, witness });
  for (const [index, actions] of rounds.entries()) {
    const refusal = follow(battle, index + 1, actions);
    if (refusal) return refusal;
  }
  if (forfeit && battle.ending) return untrue('Nobody can forfeit a battle that is over.');
  if (forfeit) battle.forfeit(forfeit);
  if (!battle.ending) return untrue('It stops before the battle is over.');
  const fought = witness.rounds.map((data): ArenaEvent => ({ type: 'RoundFought', data }));
  return accept(...fought, { type: 'BattleEnded', data: battle.ending });
}

function follow(battle: Battle, round: number, actions: string): Refusal | undefined {
  for (const action of actions) {
    if (battle.ending) return untrue(`It goes on in round ${round}, after the battle is over.`);
    if (battle.round < round) return untrue(`Round ${battle.round} has too few actions.`);
    if (battle.round > round) return untrue(`Round ${round} has too many actions.`);
    const { id } = battle.next;
    if (!battle.play(action))
      return untrue(`In round ${round}, soldier ${id} cannot take the action "${action}".`);
  }
  return actions === '' ? untrue(`Round ${round} has too few actions.`) : undefined;
}

function untrue(cause: string): Refusal {
  return refuse('impossible-battle', `This is no record of a battle on this field. ${cause}`);
}
