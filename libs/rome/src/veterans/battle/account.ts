import { type Battle, BATTLE_SIDES, type BattleSide } from '../../battle/battle';
import { isFit, pointsOf, type Soldier } from '../squads/soldier';
import { placeOfRoll, type Ranges, rangesOf } from './ranges';
import type { Bout, BoutKind, Duel, DuelOutcome, Round, Toll } from './records';
import { musterOf } from './troops';

export interface Duellist {
  readonly unit: string;
  readonly side: BattleSide;
  readonly place: number;
  readonly before: Soldier;
  readonly after: Soldier;
  /** His squad's Attack if he is the striker, and its Defence if not. */
  readonly statistic: number;
  readonly power: number;
  readonly points: number;
}

export interface DuelAccount {
  readonly kind: BoutKind;
  readonly striker: Duellist;
  readonly target: Duellist;
  readonly ranges: Ranges;
  /** From 0 up to the ranges' total. */
  readonly roll: number;
  readonly outcome: DuelOutcome;
}

export interface BoutAccount extends Omit<Bout, 'duels'> {
  readonly duels: readonly DuelAccount[];
  /** Those of the two squads that it left with nobody fit. */
  readonly eliminated: readonly string[];
}

export type Squads = ReadonlyMap<string, readonly Soldier[]>;

export interface RoundAccount extends Pick<Round, 'round' | 'striking'> {
  readonly bouts: readonly BoutAccount[];
  /** By unit id, as the round left them. */
  readonly squads: Squads;
}

export function squadsAtStart({ attacker, defender }: Battle): Squads {
  return new Map([...attacker.units, ...defender.units].map((unit) => [unit.id, musterOf(unit).squad]));
}

/** Follows each soldier through the recorded tolls, and so finds the points that he brought to every duel. */
export function accountOf(battle: Battle, rounds: readonly Round[]): RoundAccount[] {
  const follower = new Follower(battle);
  return rounds.map(({ round, striking, bouts }) => ({
    round,
    striking,
    bouts: bouts.map((bout) => follower.follow(bout)),
    squads: new Map(follower.squads),
  }));
}

class Follower {
  readonly squads: Map<string, readonly Soldier[]>;
  private readonly units;

  constructor(battle: Battle) {
    this.squads = new Map(squadsAtStart(battle));
    this.units = new Map(
      BATTLE_SIDES.flatMap((side) =>
        battle[side].units.map((unit) => [unit.id, { side, ...musterOf(unit) }]),
      ),
    );
  }

  follow(bout: Bout): BoutAccount {
    const duels = bout.duels.map((duel) => this.followDuel(bout, duel));
    const eliminated = [bout.striker, bout.target].filter((id) => !this.squads.get(id)?.some(isFit));
    return { ...bout, duels, eliminated };
  }

  private followDuel(bout: Bout, duel: Duel): DuelAccount {
    const [strikerPlace, targetPlace, roll, outcome, strikerToll, targetToll] = duel;
    const striker = this.take(bout.striker, strikerPlace, 'attack', strikerToll);
    const target = this.take(bout.target, targetPlace, 'defence', targetToll);
    const ranges = rangesOf(striker.points, target.points);
    return { kind: bout.kind, striker, target, ranges, roll: placeOfRoll(roll, ranges), outcome };
  }

  private take(unit: string, place: number, uses: 'attack' | 'defence', toll: Toll): Duellist {
    const [muster, squad] = [this.units.get(unit), this.squads.get(unit)];
    const before = squad?.[place];
    if (!muster || !before)
      throw new RangeError(`The battle has no soldier at place ${place} of unit ${unit}.`);
    const [health, morale, endurance] = toll;
    const after = {
      ...before,
      health: before.health - health,
      morale: before.morale - morale,
      endurance: before.endurance - endurance,
    };
    this.squads.set(unit, squad.with(place, after));
    const { [uses]: statistic, power } = muster.statistics;
    return {
      unit,
      side: muster.side,
      place,
      before,
      after,
      statistic,
      power,
      points: pointsOf(statistic, before),
    };
  }
}
