import type { Content } from '../../content/content';
import { isRemnant } from '../basic/aftermath/remnants';
import {
  type Battle,
  BATTLE_SIDES,
  type BattleEnding,
  type BattleSide,
  type Survivor,
  type UnitFate,
} from '../battle';

/** `overrun`: alive when the fighting stopped, but lost with the province. `beaten`: it falls back, if it can. */
export type FinalFate = UnitFate | 'overrun' | 'beaten' | 'remnant';

/** What becomes of each unit after the fighting, by its id. Only a campaign, which has content, has remnants. */
export function finalFates(battle: Battle, ending: BattleEnding, content?: Content): Map<string, FinalFate> {
  const fateOf = (side: BattleSide, { soldiers, fate, squad }: Survivor, place: number): FinalFate => {
    if (fate === 'destroyed') return fate;
    if (side === 'defender' && ending.result === 'attacker') return squad ? 'beaten' : 'overrun';
    const type = battle[side].units[place]?.type;
    const dissolves =
      battle.resolver === 'basic' && content && type && isRemnant(content, { type, soldiers });
    return dissolves ? 'remnant' : fate;
  };
  return new Map(
    BATTLE_SIDES.flatMap((side) => ending[side].map((unit, place) => [unit.id, fateOf(side, unit, place)])),
  );
}
