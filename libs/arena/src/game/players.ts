import type { ComputerPlayer, Move } from '@annales/engine';
import { BUILT_IN_MINDS, type BuiltInMind, byTeam, TEAMS } from '../battle/army';
import { fightOut } from '../battle/minds';
import { battleFrom } from '../battle/seeded';
import { builtInArmy, builtInMind } from '../soldiers/built-in';
import type { ArenaCommand } from './messages';
import { Recorder } from './recorder';
import type { ArenaView } from './state';

export const CALL_OFF: ArenaCommand = { type: 'CallOff', data: {} };

export const COMPUTER_PLAYERS = new Map(BUILT_IN_MINDS.map((mind) => [mind, playerOf(mind)]));

function playerOf(mind: BuiltInMind): ComputerPlayer<ArenaView, ArenaCommand> {
  return {
    plan(view, side) {
      if (TEAMS.some((team) => team === side && view.armies[team])) return [fight(view)];
      return [{ command: { type: 'Muster', data: builtInArmy(mind) }, reason: `Field an army of ${mind}.` }];
    },
  };
}

function fight({ seed, field, rules, armies: { red, blue } }: ArenaView): Move<ArenaCommand> {
  if (!red || !blue || red.mind === 'custom' || blue.mind === 'custom') {
    return { command: CALL_OFF, reason: 'Call it off: one army’s code is not here to be run.' };
  }
  const minds = { red: red.mind, blue: blue.mind };
  const witness = new Recorder();
  const battle = battleFrom(seed, { red, blue }, { field, rules, witness });
  fightOut(
    battle,
    byTeam((team) => builtInMind(minds[team], battle, seed, team)),
  );
  const rounds = witness.rounds.map(({ actions }) => actions);
  return { command: { type: 'Fight', data: { rounds, forfeit: null } }, reason: 'Both armies are ready.' };
}
