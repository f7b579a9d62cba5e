import {
  type BoutAccount,
  type BoutKind,
  type DuelAccount,
  type Duellist,
  type RoundAccount,
  stateOf,
} from '@annales/rome/veterans';
import type { Filter } from '../../inspector/account';
import { type Departure, isHit } from '../casualties';

export type DuelKind = BoutKind | Departure | 'wounded' | 'shaken';

// Each keeps the number that it has in the whole battle, from 1, so that a bookmark outlasts a filter.

export interface SiftedDuel {
  readonly number: number;
  readonly duel: DuelAccount;
}

export interface SiftedBout {
  readonly number: number;
  readonly bout: BoutAccount;
  readonly duels: readonly SiftedDuel[];
}

export interface SiftedRound {
  readonly round: RoundAccount;
  readonly bouts: readonly SiftedBout[];
}

/** Keeps the duels that match, and the bouts and rounds that still hold any. */
export function sift(rounds: readonly RoundAccount[], filter: Filter<DuelKind>): SiftedRound[] {
  return rounds
    .map((round) => ({ round, bouts: siftBouts(round, filter) }))
    .filter(({ bouts }) => bouts.length > 0);
}

function siftBouts({ bouts }: RoundAccount, filter: Filter<DuelKind>): SiftedBout[] {
  return bouts
    .map((bout, place) => ({ number: place + 1, bout, duels: siftDuels(bout, filter) }))
    .filter(({ duels }) => duels.length > 0);
}

function siftDuels({ duels }: BoutAccount, filter: Filter<DuelKind>): SiftedDuel[] {
  return duels
    .map((duel, place) => ({ number: place + 1, duel }))
    .filter(({ duel }) => matches(duel, filter));
}

/** With both a squad and a misfortune, it must be that squad's man who suffered it. */
function matches(duel: DuelAccount, { unit, kind }: Filter<DuelKind>): boolean {
  return [duel.striker, duel.target].some(
    (duellist) => (unit === undefined || duellist.unit === unit) && (!kind || befell(kind, duellist, duel)),
  );
}

function befell(kind: DuelKind, duellist: Duellist, duel: DuelAccount): boolean {
  switch (kind) {
    case 'volley':
    case 'clash':
      return duel.kind === kind;
    case 'wounded':
      return isHit(duellist);
    case 'shaken':
      return duellist.after.morale < duellist.before.morale;
    case 'hospitalised':
    case 'dead':
    case 'deserted':
      return stateOf(duellist.after) === kind;
  }
}
