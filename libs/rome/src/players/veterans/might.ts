import {
  FULL_ENDURANCE,
  FULL_HEALTH,
  isFit,
  MORALE_STEP,
  rankFactor,
  type Soldier,
  SQUAD_SIZE,
} from '../../veterans/squads/soldier';
import { ARMS_LENGTH, type SquadStatistics } from '../../veterans/squads/statistics';
import { sumOf } from '../sum-of';

// Fitted to trial battles, in which an army's worth is close to the sum of its soldiers'.

const ORDINARY = { points: 2.35, power: 1.75 };
const WORTH_OF_SHOOTING = 0.53;
const WORTH_WHEN_SPENT = 0.2;
/** By steps of morale left: a shaken man deserts before his health runs out. */
const STEADINESS = [0, 0.6, 0.9];

/** Of ten fresh privates. An ordinary squad has about 1. */
export function mightOfStatistics({ attack, defence, range, power }: SquadStatistics): number {
  const skill = Math.sqrt((attack + defence) / 2 / ORDINARY.points);
  const weight = Math.sqrt(power / ORDINARY.power);
  const reach = 1 + WORTH_OF_SHOOTING * Math.sqrt(Math.max(0, range - ARMS_LENGTH));
  return skill * weight * Math.sqrt(weight) * reach;
}

function worthOf(soldier: Soldier): number {
  const { health, rank, morale, endurance } = soldier;
  const vigour = WORTH_WHEN_SPENT + ((1 - WORTH_WHEN_SPENT) * endurance) / FULL_ENDURANCE;
  const steadiness = STEADINESS[morale / MORALE_STEP] ?? 1;
  return (health / FULL_HEALTH) * Math.sqrt(rankFactor(rank)) * vigour * steadiness;
}

/** Beside ten fresh privates of its type. */
export function formOf(squad: readonly Soldier[]): number {
  return sumOf(squad.filter(isFit), worthOf) / SQUAD_SIZE;
}
