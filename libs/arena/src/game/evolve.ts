import type { ArenaEvent, ArenaEvents } from './messages';
import type { ArenaState } from './state';
import { afterRound } from './turns';

export function evolve(state: ArenaState | undefined, event: ArenaEvent): ArenaState {
  if (event.type === 'FieldLaid') return laid(event.data);
  if (!state) throw new RangeError('A battle begins with its field.');
  switch (event.type) {
    case 'ArmyMustered':
      return mustered(state, event.data);
    case 'RoundFought':
      return afterRound(state, event.data);
    case 'BattleEnded':
      return { ...state, ending: event.data };
  }
}

function laid({ seed, field, rules, individuals }: ArenaEvents['FieldLaid']): ArenaState {
  return {
    seed,
    field,
    rules,
    armies: { red: null, blue: null },
    ...(individuals && { individuals }),
    round: 0,
    squares: field.soldiers.map(({ square }) => square),
    health: field.soldiers.map((_, id) => individuals?.[id]?.attributes.health ?? 0),
    ending: null,
  };
}

function mustered(state: ArenaState, { team, army }: ArenaEvents['ArmyMustered']): ArenaState {
  const { soldiers } = state.field;
  const health = state.health.map((points, id) =>
    soldiers[id]?.team === team ? army.attributes.health : points,
  );
  return { ...state, armies: { ...state.armies, [team]: army }, health };
}
