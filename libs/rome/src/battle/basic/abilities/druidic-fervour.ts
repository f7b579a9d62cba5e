import type { UnitStatistics } from '../../../content/unit-type';
import { type Influence, multiply } from '../influence';

export const MOST_DRUIDS = 5;

const OWN_PERCENT_EACH = 10;
const ENEMY_PERCENT_EACH = 5;

export function isDruid(unit: UnitStatistics): boolean {
  return unit.abilities.includes('druidic-fervour');
}

export const druidicFervour: Influence = ({ ownDruids, enemyDruids }) => [
  multiply('druidic-fervour', 'morale', (100 + OWN_PERCENT_EACH * ownDruids) / 100),
  multiply('enemy-druids', 'morale', (100 - ENEMY_PERCENT_EACH * enemyDruids) / 100),
];
