import type { Dice } from '@annales/engine';
import { clamp, rollPercent } from '../percent';
import type { Fighter } from './fighter';
import type { Notes } from './notes';

export const FLIGHT = { base: 50, perSpeed: 10, least: 10, most: 100 } as const;

export function escapes(fleeing: Fighter, pursuer: Fighter, dice: Dice, notes?: Notes): boolean {
  const { speed } = fleeing.profile;
  const pursuerSpeed = pursuer.profile.speed;
  const unlimited = FLIGHT.base + FLIGHT.perSpeed * (speed.value - pursuerSpeed.value);
  const chance = clamp(unlimited, FLIGHT.least, FLIGHT.most);
  const roll = rollPercent(dice);
  const escaped = roll < chance;
  notes?.flightAttempted({
    unit: fleeing.unit.id,
    pursuer: pursuer.unit.id,
    speed,
    pursuerSpeed,
    unlimited,
    chance,
    roll,
    escaped,
  });
  return escaped;
}
