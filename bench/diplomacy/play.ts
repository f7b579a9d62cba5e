import { centreCount, diplomacy, type DiplomacyEvent } from '@annales/diplomacy';
import { diceFromSeed, shuffle } from '@annales/engine';

export type State = ReturnType<typeof diplomacy.evolve>;

/** One player, at a power that the seed deals, among six of another. */
export interface Match {
  readonly seed: string;
  readonly player: string;
  readonly others: string;
  readonly years: number;
}

export interface Result {
  /** The lone player ended with more centres than any other power. */
  readonly isAhead: boolean;
  readonly isVictory: boolean;
}

/** Any game between computer players. */
export interface Table {
  readonly seed: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly sides: readonly string[];
  readonly years: number;
  readonly playerOf: (power: string) => string;
}

/** Sees each event with the state before it. */
type Watcher = (state: State, event: DiplomacyEvent) => void;

function powerDealt(seed: string): string {
  return shuffle(diceFromSeed(`${seed}/sides`), diplomacy.sides)[0] ?? '';
}

function opening({ seed, sides, options: chosen }: Table): State {
  const options = diplomacy.readOptions(chosen, sides.length);
  if (!options.ok) throw new Error(options.detail);
  const events = diplomacy.start({ sides, options: options.value }, diceFromSeed(`${seed}/start`));
  const state = events.reduce<State | undefined>(
    (before, event) => diplomacy.evolve(before, event),
    undefined,
  );
  if (!state) throw new Error('The game never started.');
  return state;
}

/** Plays by the game's own rules, without the hashed log. */
export function playTable(table: Table, watch?: Watcher): State {
  const { seed, years, playerOf } = table;
  const [dice, playersDice] = [diceFromSeed(`${seed}/dice`), diceFromSeed(`${seed}/players`)];
  let state = opening(table);
  while (!state.outcome && diplomacy.turn(state) <= years) {
    const [power = ''] = diplomacy.waitingOn(state);
    const name = playerOf(power);
    const computer = diplomacy.computerPlayers.get(name);
    if (!computer) throw new Error(`There is no computer player "${name}".`);
    for (const { command } of computer.plan(diplomacy.view(state, [power]), power, playersDice)) {
      const decision = diplomacy.decide(state, power, command, dice);
      if (!decision.ok) throw new Error(`${name} gave an illegal order for ${power}: ${decision.detail}`);
      for (const event of decision.events) {
        watch?.(state, event);
        state = diplomacy.evolve(state, event);
      }
    }
  }
  return state;
}

export function playOut({ seed, player, others, years }: Match, watch?: Watcher): State {
  const lonePower = powerDealt(seed);
  const playerOf = (power: string): string => (power === lonePower ? player : others);
  return playTable({ seed, options: {}, sides: diplomacy.sides, years, playerOf }, watch);
}

export default function play(match: Match): Result {
  const end = playOut(match);
  const lonePower = powerDealt(match.seed);
  const rivals = diplomacy.sides.filter((power) => power !== lonePower);
  return {
    isAhead: rivals.every((rival) => centreCount(end, rival) < centreCount(end, lonePower)),
    isVictory: end.outcome?.winners.length === 1,
  };
}
