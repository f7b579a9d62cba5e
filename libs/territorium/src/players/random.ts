import { type Dice, pick } from '@annales/engine';
import type { WarView } from '../fog/view';
import { mostToMarch } from '../orders/march';
import type { TerritoriumCommand } from '../war/messages';
import { STANDING_OPTIONS } from '../war/war';
import { Outlook } from './outlook';

const CHANCE = { endTurn: 0.15, march: 0.75, retreat: 0.2, oneRound: 0.5 };

/** Any legal order. */
export function randomCommand(view: WarView, dice: Dice): TerritoriumCommand {
  if (view.battle) return battleCommand(view.battle.invaders, dice);
  const outlook = new Outlook(view);
  if (outlook.idle.length === 0 || dice.fraction() < CHANCE.endTurn) return { type: 'EndTurn', data: {} };
  const post = pick(dice, outlook.idle);
  const to = pick(dice, outlook.geography.neighboursOf(post.place));
  const isAttack = outlook.enemiesBeside(post.place).some(({ place }) => place === to);
  const most = mostToMarch(post, isAttack);
  if (most > 0 && dice.fraction() < CHANCE.march) {
    return { type: isAttack ? 'Attack' : 'Move', data: outlook.march(post.place, to, 1 + dice.below(most)) };
  }
  const territory = outlook.geography.at(post.place).id;
  return { type: 'SetOption', data: { territory, option: pick(dice, STANDING_OPTIONS) } };
}

function battleCommand(invaders: number, dice: Dice): TerritoriumCommand {
  if (dice.fraction() < CHANCE.retreat) return { type: 'Retreat', data: {} };
  return { type: 'Fight', data: dice.fraction() < CHANCE.oneRound ? {} : { downTo: dice.below(invaders) } };
}
