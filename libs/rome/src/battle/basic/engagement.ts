import type { Dice } from '@annales/engine';
import { amokVictim } from './abilities/amok';
import { breaks } from './breaking';
import { kindOfEngagement } from './closing';
import type { Fighter } from './fighter';
import type { Notes } from './notes';
import type { EngagementKind } from './records';
import { canStrike, strike } from './strike';

/** One exchange of blows. A unit that has broken is being pursued: it does not strike, and nobody tests. */
export function engage(attacker: Fighter, defender: Fighter, dice: Dice, notes?: Notes): EngagementKind {
  attacker.engagements++;
  defender.engagements++;
  attacker.face(defender, defender.line);
  defender.face(attacker, attacker.line);

  const kind = kindOfEngagement(attacker, defender, dice, notes);
  const struckByAttacker = dealBlow(attacker, defender, kind, dice, notes);
  const struckByDefender = dealBlow(defender, attacker, kind, dice, notes);

  const isPursuit = attacker.broken || defender.broken;
  const bothLive = attacker.wounds < attacker.soldiers && defender.wounds < defender.soldiers;
  if (bothLive && !isPursuit) {
    attacker.broken = breaks(attacker, defender, dice, notes);
    defender.broken = breaks(defender, attacker, dice, notes);
  }
  struckByAttacker?.takeWounds();
  struckByDefender?.takeWounds();
  return kind;
}

/** Returns the unit on which the blow fell. */
function dealBlow(
  striker: Fighter,
  opponent: Fighter,
  kind: EngagementKind,
  dice: Dice,
  notes?: Notes,
): Fighter | undefined {
  if (striker.broken || !canStrike(striker, kind)) return undefined;
  const ally = amokVictim(striker, dice, notes);
  if (!ally) {
    strike(striker, opponent, kind, dice, notes);
    return opponent;
  }
  // The ally is struck just as an enemy would be, and then the elephants face the real one again.
  ally.face(striker, opponent.line);
  striker.face(ally, opponent.line);
  strike(striker, ally, kind, dice, notes);
  striker.face(opponent, opponent.line);
  return ally;
}
