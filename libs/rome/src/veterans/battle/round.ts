import { type Dice, pick } from '@annales/engine';
import type { BattleSide } from '../../battle/battle';
import { ARMS_LENGTH } from '../squads/statistics';
import { duel } from './duel';
import { pairOff, Rota } from './pairing';
import type { Bout, Duel } from './records';
import type { Band } from './troops';

export type Hosts = Readonly<Record<BattleSide, readonly Band[]>>;

/** Each point of Range past the first is one shot a round for each soldier. */
function shotsOf(range: number, soldiers: number): number {
  return Math.round(soldiers * Math.max(0, range - ARMS_LENGTH));
}

/** The invader's missiles, the defender's, and then best against best. */
export function fightRound({ attacker, defender }: Hosts, striking: BattleSide, dice: Dice): Bout[] {
  const bouts = [...shoot(attacker, defender, dice), ...shoot(defender, attacker, dice)];
  const [strikers, targets] = striking === 'attacker' ? [attacker, defender] : [defender, attacker];
  pairOff(bestFirst(strikers, 'attack'), bestFirst(targets, 'defence'), (striker, target) => {
    bouts.push(clash(striker, target, dice));
  });
  return bouts.filter(({ duels }) => duels.length > 0);
}

function shoot(shooters: readonly Band[], enemies: readonly Band[], dice: Dice): Bout[] {
  const bouts: Bout[] = [];
  for (const band of shooters) {
    if (band.statistics.range <= ARMS_LENGTH || !band.hasStrengthLeft) continue;
    const targets = enemies.filter(({ isFighting }) => isFighting);
    if (targets.length > 0) bouts.push(volley(band, pick(dice, targets), dice));
  }
  return bouts;
}

function volley(striker: Band, target: Band, dice: Dice): Bout {
  const able = striker.fighters.filter(({ endurance }) => endurance > 0);
  const shooters = new Rota(able);
  const marks = new Rota(target.men);
  const duels: Duel[] = [];
  for (let shots = shotsOf(striker.statistics.range, able.length); shots > 0; shots--) {
    const [shooter, mark] = [shooters.next(), marks.next()];
    if (!shooter || !mark) break;
    const shot = shooter.endurance > 0 && duel('volley', shooter, mark, dice);
    if (shot) duels.push(shot);
  }
  return { kind: 'volley', striker: striker.id, target: target.id, duels };
}

function bestFirst(bands: readonly Band[], statistic: 'attack' | 'defence'): Band[] {
  return bands
    .filter(({ isFighting }) => isFighting)
    .map((band) => ({ band, points: band.pointsIn(statistic) }))
    .sort((a, b) => b.points - a.points)
    .map(({ band }) => band);
}

function clash(striker: Band, target: Band, dice: Dice): Bout {
  const duels: Duel[] = [];
  pairOff(striker.fighters, target.fighters, (one, other) => {
    const fought = duel('clash', one, other, dice);
    if (fought) duels.push(fought);
  });
  return { kind: 'clash', striker: striker.id, target: target.id, duels };
}
