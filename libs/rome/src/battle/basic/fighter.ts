import { ABILITIES } from '../../content/unit-type';
import type { Combatant, UnitFate } from '../battle';
import { isBerserk } from './abilities/berserker-rage';
import { isDruid, MOST_DRUIDS } from './abilities/druidic-fervour';
import { isOutnumbered } from './abilities/heroic-charge';
import { isShieldChargeDue } from './abilities/shield-charge';
import type { Line } from './line';
import { type Profile, profileOf } from './profile';

const AT_REST = {
  opponent: { abilities: [] },
  outnumbered: false,
  ownDruids: 0,
  enemyDruids: 0,
  shieldChargeDue: false,
};

/** A unit in the course of a battle. */
export class Fighter {
  soldiers: number;
  fate: UnitFate = 'standing';
  engagements = 0;
  /** Casualties in the present engagement, which fall only when both sides have struck. */
  wounds = 0;
  broken = false;
  /** Its statistics against the unit that it last faced. */
  profile: Profile;

  readonly isDruid: boolean;
  readonly isBerserk: boolean;
  readonly mayRunAmok: boolean;
  private readonly abilityBits: number;
  private readonly profiles = new Map<number, Profile>();

  constructor(
    readonly unit: Combatant,
    readonly line: Line,
  ) {
    this.soldiers = unit.soldiers;
    this.isDruid = isDruid(unit);
    this.isBerserk = isBerserk(unit);
    this.mayRunAmok = unit.abilities.includes('amok');
    this.abilityBits = unit.abilities.reduce((bits, ability) => bits | (1 << ABILITIES.indexOf(ability)), 0);
    this.profile = profileOf({ unit, army: line.army, ...AT_REST });
  }

  reset(): void {
    this.soldiers = this.unit.soldiers;
    this.fate = 'standing';
    this.engagements = 0;
    this.broken = false;
  }

  /** The same few situations come up again and again, so each is worked out once. */
  face(opponent: Fighter, enemy: Line): void {
    const outnumbered = isOutnumbered(this.line.size, enemy.size);
    const ownDruids = Math.min(this.line.druids, MOST_DRUIDS);
    const enemyDruids = Math.min(enemy.druids, MOST_DRUIDS);
    const shieldChargeDue = isShieldChargeDue(this.engagements);

    const flags = (outnumbered ? 2 : 0) | (shieldChargeDue ? 1 : 0);
    const key = (opponent.abilityBits << 8) | (ownDruids << 5) | (enemyDruids << 2) | flags;
    let profile = this.profiles.get(key);
    if (!profile) {
      const present = { unit: this.unit, army: this.line.army, opponent: opponent.unit };
      profile = profileOf({ ...present, outnumbered, ownDruids, enemyDruids, shieldChargeDue });
      this.profiles.set(key, profile);
    }
    this.profile = profile;
  }

  takeWounds(): void {
    if (this.wounds === 0) return;
    this.soldiers -= this.wounds;
    this.line.losses += this.wounds;
    this.wounds = 0;
    if (this.soldiers === 0) this.leave('destroyed');
  }

  leave(fate: Exclude<UnitFate, 'standing'>): void {
    this.fate = fate;
    this.line.remove(this);
  }
}
