import { type Orders, type PhaseResults, provinceOf } from '@annales/diplomacy';
import type { OrderDrawing } from '../map';
import type { Hand } from './hand';

/** A forced march is drawn as a second move, from where the unit's order leads. */
export function drawPlannedMarches(hand: Hand | undefined, orders: Orders): OrderDrawing[] {
  if (!hand) return [];
  const { power, played } = hand;
  return played
    .filter((powerUp) => powerUp.kind === 'march')
    .map(({ at, to }): OrderDrawing & { readonly to: string } => {
      const order = orders[power]?.find((given) => provinceOf(given.at) === at);
      return { kind: 'move', power, at: order?.type === 'move' ? order.to : at, to };
    })
    .filter(({ at, to }) => provinceOf(at) !== provinceOf(to));
}

export function drawPlannedAids(hand: Hand | undefined): OrderDrawing[] {
  if (!hand) return [];
  return hand.played.flatMap(({ kind, at }) => (kind === 'march' ? [] : [{ kind, power: hand.power, at }]));
}

export function drawMarches({ spent = [] }: PhaseResults): OrderDrawing[] {
  return spent.flatMap(({ power, powerUp, verdict, from }): OrderDrawing[] => {
    if (powerUp.kind !== 'march' || from === undefined) return [];
    if (verdict === 'dislodged' || verdict === 'out-of-reach') return [];
    return [
      {
        kind: 'move',
        power,
        at: from,
        to: powerUp.to,
        failure: verdict === 'marched' ? undefined : 'bounced',
      },
    ];
  });
}
