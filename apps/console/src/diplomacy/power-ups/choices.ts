import { kindOf, provinceOf } from '@annales/diplomacy';
import {
  legalPowerUps,
  POWER_UP_KINDS,
  POWER_UP_NAMES,
  type PowerUp,
  type PowerUpKind,
} from '@annales/diplomacy/extras';
import type { Desk } from '../desk/desk';
import type { Choice, Draft, Question } from '../ordering/draft';

function playableIn({ situation, orders, powers, hand }: Desk, at: string, kind: PowerUpKind): PowerUp[] {
  const isMovement = kindOf(situation.position.phase) === 'movement';
  if (!isMovement || !hand?.held.includes(kind) || !powers.includes(hand.power)) return [];
  const legal = legalPowerUps(situation, hand.power, orders[hand.power] ?? [], kind);
  return legal.filter((powerUp) => powerUp.at === at);
}

/** One choice for each kind that can be played in a province. */
export function powerUpMenuOf(desk: Desk, at: string): { kind: PowerUpKind; choice: Choice }[] {
  return POWER_UP_KINDS.flatMap((kind) => {
    const [powerUp] = playableIn(desk, at, kind);
    if (!powerUp || !desk.hand) return [];
    const answer = kind === 'march' ? { draft: { power: desk.hand.power, at, isMarch: true } } : { powerUp };
    return [{ kind, choice: { label: POWER_UP_NAMES[kind], ...answer } }];
  });
}

/** For a province that takes no order, such as an empty centre, but could take a power-up. */
export function powerUpDraftIn(desk: Desk, at: string): Draft | undefined {
  return desk.hand && powerUpMenuOf(desk, at).length > 0 ? { power: desk.hand.power, at } : undefined;
}

export function marchQuestionOf(desk: Desk, { at }: Draft): Question {
  const { geography } = desk.situation;
  const choices = playableIn(desk, at, 'march')
    .filter((powerUp) => powerUp.kind === 'march')
    .map((powerUp) => ({ label: geography.nameOf(powerUp.to), province: provinceOf(powerUp.to), powerUp }));
  return {
    prompt: 'After its order, on to where?',
    choices: choices.sort((one, other) => one.label.localeCompare(other.label)),
  };
}
