import type { Dice } from '@annales/engine';
import { clamp } from '../percent';
import type { Fighter } from './fighter';
import type { Notes } from './notes';
import type { EngagementKind } from './records';

export const STRIKE = { percentOfTarget: 10, mostRatio: 10 } as const;

export function canStrike(fighter: Fighter, kind: EngagementKind): boolean {
  return kind === 'melee' || fighter.unit.ranged;
}

/** Wounds the target. Its soldiers fall later, so that both sides strike at their opening size. */
export function strike(
  striker: Fighter,
  target: Fighter,
  kind: EngagementKind,
  dice: Dice,
  notes?: Notes,
): void {
  const melee = kind === 'melee';
  const attack = melee ? striker.profile.meleeAttack : striker.profile.missileAttack;
  const armour = melee ? target.profile.armour : target.profile.armourAgainstMissiles;
  const { shield, defenceSkill } = target.profile;
  const protection = armour.value + shield.value + (melee ? defenceSkill.value : 0);
  const ratio = attack.value > 0 ? Math.min(STRIKE.mostRatio, attack.value / protection) : 0;
  const normal = dice.normal();
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  const unrounded = ((target.soldiers * STRIKE.percentOfTarget) / 100) * ratio * (normal + 1) + 0;
  target.wounds = Math.round(clamp(unrounded, 0, target.soldiers));
  notes?.strike({
    by: striker.unit.id,
    target: target.unit.id,
    attack,
    armour,
    shield,
    ...(melee && { defenceSkill }),
    protection,
    ratio,
    targetSoldiers: target.soldiers,
    normal,
    unrounded,
    casualties: target.wounds,
  });
}
