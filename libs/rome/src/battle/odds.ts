import type { Dice } from '@annales/engine';
import { soldiersIn } from '../campaign/campaign';
import type { Battle } from './battle';
import { RESOLVERS } from './resolvers';

/** A spread counts the runs in which an army lost under 5% of its soldiers, from 5% to under 10%, and so on. */
export const SPREAD_BANDS = 20;

export interface Odds {
  readonly runs: number;
  readonly attackerWins: number;
  readonly defenderWins: number;
  readonly draws: number;
  readonly meanEngagements: number;
  /** Soldiers killed in the fighting, before a beaten defender is removed. */
  readonly meanAttackerLosses: number;
  readonly meanDefenderLosses: number;
  readonly attackerLossSpread: readonly number[];
  readonly defenderLossSpread: readonly number[];
}

class LossTally {
  total = 0;
  readonly spread = Array<number>(SPREAD_BANDS).fill(0);

  constructor(private readonly soldiers: number) {}

  count(losses: number): void {
    const band = Math.min(SPREAD_BANDS - 1, Math.floor((losses * SPREAD_BANDS) / this.soldiers));
    this.spread[band] = (this.spread[band] ?? 0) + 1;
    this.total += losses;
  }
}

/** Fights a battle again and again, keeping only counts. Never give it a game's own dice. */
export function oddsOf(battle: Battle, runs: number, dice: Dice): Odds {
  const field = RESOLVERS[battle.resolver].drawUp(battle);
  const attacker = new LossTally(soldiersIn(battle.attacker.units));
  const defender = new LossTally(soldiersIn(battle.defender.units));
  const results = { attacker: 0, defender: 0, draw: 0 };
  let engagements = 0;
  for (let run = 0; run < runs; run++) {
    results[field.fight(dice)]++;
    engagements += field.engagements;
    attacker.count(field.lossesOf('attacker'));
    defender.count(field.lossesOf('defender'));
  }
  return {
    runs,
    attackerWins: results.attacker,
    defenderWins: results.defender,
    draws: results.draw,
    meanEngagements: engagements / runs,
    meanAttackerLosses: attacker.total / runs,
    meanDefenderLosses: defender.total / runs,
    attackerLossSpread: attacker.spread,
    defenderLossSpread: defender.spread,
  };
}
