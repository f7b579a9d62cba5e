import type { BattleSide } from '@annales/rome';
import { squadsAtStart } from '@annales/rome/veterans';
import { fitIn } from '../fit';
import { type Fought, roundsOf } from '../rounds';

export function fitByRound(record: Fought): Record<BattleSide, number>[] {
  const { battle } = record;
  const moments = [squadsAtStart(battle), ...roundsOf(record).map(({ squads }) => squads)];
  return moments.map((squads) => ({
    attacker: fitIn(battle.attacker, squads),
    defender: fitIn(battle.defender, squads),
  }));
}
