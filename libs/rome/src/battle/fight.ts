import type { Dice } from '@annales/engine';
import type { Battle, BattleEnding, BattleEvent, WorkingEvent } from './battle';
import { RESOLVERS } from './resolvers';

export interface FoughtBattle<Site extends object> {
  readonly events: readonly BattleEvent<Site>[];
  readonly ending: BattleEnding;
}

/** Fights once, and writes everything down. Outside a campaign the site is empty. */
export function fightBattle<Site extends object>(battle: Battle, site: Site, dice: Dice): FoughtBattle<Site> {
  const field = RESOLVERS[battle.resolver].drawUp(battle);
  const working: WorkingEvent[] = [];
  const ending = {
    result: field.fight(dice, (event) => working.push(event)),
    engagements: field.engagements,
    attacker: field.survivorsOf('attacker'),
    defender: field.survivorsOf('defender'),
  };
  return {
    events: [
      { type: 'BattleBegan', data: { ...site, ...battle } },
      ...working,
      { type: 'BattleEnded', data: { ...site, ...ending } },
    ],
    ending,
  };
}
