import { adjudicate, conclude, orderByArea } from '../../adjudication/adjudicate';
import type { DisbandRule } from '../../adjudication/adjustments';
import { piecesOf } from '../../adjudication/movement';
import type { Adjudication } from '../../adjudication/result';
import { isAutumn, kindOf } from '../../board/phase';
import type { Situation } from '../../board/situation';
import { situationOf } from '../../game/standing';
import type { DiplomacyState } from '../../game/state';
import type { Orders } from '../../orders/order';
import { awardsFor } from './earn';
import { Manoeuvres } from './manoeuvres';
import type { Plays, PowerUpResults } from './power-up';
import { heldAfter } from './stock';

/** Carries out one phase of a game with power-ups, and hands out new ones if it ends the autumn. */
export function adjudicateWithPowerUps(
  state: DiplomacyState,
  disbandRule: DisbandRule,
): Adjudication & PowerUpResults {
  const { position, orders, powerUps } = state;
  const situation = situationOf(state);
  const done: Adjudication & PowerUpResults =
    kindOf(position.phase) === 'movement'
      ? adjudicatePlays(situation, orders, powerUps?.played ?? {})
      : adjudicate(situation, orders, disbandRule);
  if (!isAutumn(position.phase) || isAutumn(done.next.phase)) return done;
  const earned = awardsFor(state, done.next, heldAfter(powerUps?.held ?? {}, done));
  return earned.length > 0 ? { ...done, earned } : done;
}

/** A movement phase. The power-ups have been checked, though the orders may have changed since. */
export function adjudicatePlays(
  situation: Situation,
  orders: Orders,
  played: Plays,
): Adjudication & PowerUpResults {
  const plays = situation.board.powers.flatMap(({ id: power }) =>
    (played[power] ?? []).map((powerUp) => ({ power, powerUp })),
  );
  const { spent, aftermath } = new Manoeuvres(piecesOf(situation, orderByArea(situation, orders)), plays);
  const adjudication = conclude(situation, aftermath);
  return spent.length > 0 ? { ...adjudication, spent } : adjudication;
}
