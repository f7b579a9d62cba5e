import type { Dice } from '@annales/engine';
import { oddsOf } from '../../battle/odds';
import { battleFor } from '../../invasion/plan';
import { DOCTRINES } from '../doctrines';
import type { Survey } from '../survey/survey';
import type { Invasion } from './invasions';

const RUNS = 40;
const SURE = 0.93;
/** Less than this is not worth the work. */
const FEWEST_DEFENDERS = 4;

/** Fights a large and doubtful battle on the player's own dice, and blends the result with the estimate. */
export function rehearsed({ campaign, level }: Survey, invasion: Invasion, dice: Dice): Invasion {
  const { base, target, troops, chance } = invasion;
  if (!level.studiesEnemy || chance >= SURE || target.troops.length < FEWEST_DEFENDERS) return invasion;
  if (DOCTRINES[campaign.resolver].isTooSlowToRehearse) return invasion;

  const units = troops.flatMap(({ id, home }) => home.province.units.filter((unit) => unit.id === id));
  const detachment = { province: base.province, units };
  const path = [base.id, target.id];
  const battle = battleFor(campaign, { detachment, path, from: base.id, target: target.province });
  if (!battle) return invasion;

  // The tax is eased before any doubtful battle.
  const odds = oddsOf({ ...battle, attacker: { ...battle.attacker, veryHighTax: false } }, RUNS, dice);
  return { ...invasion, chance: (chance + (3 * odds.attackerWins) / RUNS) / 4 };
}
