import type { Dice } from '@annales/engine';
import {
  type Battle,
  BATTLE_SIDES,
  type BattleResult,
  type BattleSide,
  type Survivor,
} from '../../battle/battle';
import type { Field, Recorder } from '../../battle/resolver';
import { fightRound, type Hosts } from './round';
import { Band } from './troops';

/** Whoever has endurance left duels in every round and loses some, so a battle lasts twenty rounds at most. */
export class VeteransField implements Field {
  /** Duels, shots included. */
  engagements = 0;
  private readonly hosts: Hosts;
  private readonly bands: readonly Band[];
  private readonly factions: readonly string[];

  constructor(battle: Battle) {
    const drawUp = (side: BattleSide): Band[] => battle[side].units.map((unit) => new Band(unit));
    this.hosts = { attacker: drawUp('attacker'), defender: drawUp('defender') };
    this.bands = [...this.hosts.attacker, ...this.hosts.defender];
    this.factions = BATTLE_SIDES.flatMap((side) => battle[side].faction ?? []);
  }

  fight(dice: Dice, record?: Recorder): BattleResult {
    for (const { men } of this.bands) for (const man of men) man.reset();
    this.engagements = 0;
    for (let round = 1; this.goesOn(); round++) {
      const striking = round % 2 === 1 ? 'attacker' : 'defender';
      const bouts = fightRound(this.hosts, striking, dice);
      for (const { duels } of bouts) this.engagements += duels.length;
      record?.({ type: 'RoundFought', data: { round, striking, factions: this.factions, bouts } });
    }
    return this.result();
  }

  lossesOf(side: BattleSide): number {
    return this.hosts[side].reduce((sum, { losses }) => sum + losses, 0);
  }

  survivorsOf(side: BattleSide): Survivor[] {
    const enemies = this.hosts[side === 'attacker' ? 'defender' : 'attacker'];
    const feats = enemies.filter(({ isEliminated }) => isEliminated).length + Number(this.result() === side);
    return this.hosts[side].map((band) => band.survivor(feats));
  }

  private stands(side: BattleSide): boolean {
    return this.hosts[side].some(({ isFighting }) => isFighting);
  }

  private goesOn(): boolean {
    const bothStand = this.stands('attacker') && this.stands('defender');
    return bothStand && this.bands.some(({ hasStrengthLeft }) => hasStrengthLeft);
  }

  private result(): BattleResult {
    if (this.stands('attacker') === this.stands('defender')) return 'draw';
    return this.stands('attacker') ? 'attacker' : 'defender';
  }
}
