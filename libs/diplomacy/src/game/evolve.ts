import { provinceOf } from '../board/board';
import { evolveExtras } from '../extras/extras';
import type { Order } from '../orders/order';
import type { DiplomacyEvent } from './messages';
import { capturesBetween, recentAfter } from './recent';
import type { DiplomacyState } from './state';

const NEW_PHASE = { orders: {}, ready: [], heardFrom: [], hasSecrets: false };

export function evolve(state: DiplomacyState | undefined, event: DiplomacyEvent): DiplomacyState {
  return evolveExtras(evolveStandard(state, event), event);
}

function evolveStandard(state: DiplomacyState | undefined, { type, data }: DiplomacyEvent): DiplomacyState {
  if (type === 'GameStarted') {
    return { ...data, ...NEW_PHASE, disorder: [], drawVotes: [], recent: [], outcome: null };
  }
  if (!state) throw new RangeError(`${type} cannot come before the game has started.`);
  switch (type) {
    case 'OrdersGiven':
      return reordered(
        state,
        data.power,
        data.orders.map(({ at }) => provinceOf(at)),
        data.orders,
      );
    case 'OrdersWithdrawn':
      return reordered(state, data.power, data.provinces, []);
    case 'PowerUpPlayed':
    case 'PowerUpWithdrawn':
      return { ...heard(state, data.power), hasSecrets: true };
    case 'Spied':
      return state;
    case 'ReadinessChanged':
      return { ...heard(state, data.power), ready: marked(state.ready, data.power, data.ready) };
    case 'DrawVoted':
      return { ...state, drawVotes: marked(state.drawVotes, data.power, data.accept) };
    case 'DisorderBegan':
      return disordered(state, data.power);
    case 'DisorderEnded':
      return { ...heard(state, data.power), disorder: marked(state.disorder, data.power, false) };
    case 'PhaseAdjudicated': {
      const { next, ...done } = data;
      const captures = capturesBetween(state.board, state.position, next);
      const recent = recentAfter(state.recent, done, captures);
      const drawVotes = captures.length === 0 ? state.drawVotes : [];
      return { ...state, ...NEW_PHASE, position: next, recent, drawVotes };
    }
    case 'GameEnded':
      return { ...state, outcome: { winners: data.winners }, ...(data.how === 'award' && { awarded: true }) };
    case 'PlayResumed':
      return {
        ...state,
        outcome: null,
        drawVotes: [],
        disorder: [],
        ...(state.awarded && { awarded: undefined }),
      };
  }
}

function marked(powers: readonly string[], power: string, isMarked: boolean): string[] {
  const others = powers.filter((other) => other !== power);
  return isMarked ? [...others, power] : others;
}

function heard(state: DiplomacyState, power: string): DiplomacyState {
  return { ...state, heardFrom: marked(state.heardFrom, power, true) };
}

function reordered(
  state: DiplomacyState,
  power: string,
  provinces: readonly string[],
  added: readonly Order[],
): DiplomacyState {
  const kept = (state.orders[power] ?? []).filter(({ at }) => !provinces.includes(provinceOf(at)));
  return {
    ...heard(state, power),
    orders: { ...state.orders, [power]: [...kept, ...added] },
    hasSecrets: true,
  };
}

function disordered(state: DiplomacyState, power: string): DiplomacyState {
  return {
    ...state,
    orders: { ...state.orders, [power]: [] },
    ready: marked(state.ready, power, false),
    drawVotes: marked(state.drawVotes, power, false),
    disorder: marked(state.disorder, power, true),
  };
}
