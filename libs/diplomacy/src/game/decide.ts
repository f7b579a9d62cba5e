import { accept, type Checked, type Decision, type Dice, pass, type Refusal, refuse } from '@annales/engine';
import { provinceOf } from '../board/board';
import { kindOf } from '../board/phase';
import { playPowerUp, withdrawPowerUp } from '../extras/power-ups/decide';
import { spy } from '../extras/spying/spying';
import { Course } from './course';
import { readGivenOrders } from './give-orders';
import type { DiplomacyCommand, DiplomacyEvent } from './messages';
import { awaitedPowers, decidingPowers, isEliminated } from './standing';
import type { DiplomacyState } from './state';

/** These are for a power that has something to decide in the phase. */
const OF_THE_PHASE: readonly DiplomacyCommand['type'][] = ['GiveOrders', 'WithdrawOrders', 'SetReady'];

export function decide(
  state: DiplomacyState,
  power: string,
  command: DiplomacyCommand,
  dice: Dice,
): Decision<DiplomacyEvent> {
  const event = whyNot(state, power, command.type) ?? eventFor(state, power, command, dice);
  return event.ok ? accept(...new Course(state, dice).add(event.value).settle().events) : event;
}

export function timeUp(state: DiplomacyState, dice: Dice): readonly DiplomacyEvent[] {
  const course = new Course(state, dice);
  if (state.rules.missedTurns === 'disorder' && kindOf(state.position.phase) === 'movement') {
    for (const power of awaitedPowers(state).filter((awaited) => !state.heardFrom.includes(awaited))) {
      course.add({ type: 'DisorderBegan', data: { power, cause: 'missed-deadline' } });
    }
  }
  return course.endPhase().settle().events;
}

function whyNot(state: DiplomacyState, power: string, type: DiplomacyCommand['type']): Refusal | undefined {
  if (isEliminated(state, power))
    return refuse('eliminated', 'You have no units and no centres, and are out of the game.');
  const isInDisorder = state.disorder.includes(power);
  if (type === 'Rejoin')
    return isInDisorder ? undefined : refuse('not-in-disorder', 'You are in the game already.');
  if (isInDisorder)
    return refuse('in-disorder', 'Your power is in civil disorder. Rejoin to give orders again.');
  if (!OF_THE_PHASE.includes(type) || decidingPowers(state).includes(power)) return undefined;
  return refuse('nothing-to-decide', 'You have nothing to decide in this phase.');
}

function eventFor(
  state: DiplomacyState,
  power: string,
  { type, data }: DiplomacyCommand,
  dice: Dice,
): Checked<DiplomacyEvent> {
  switch (type) {
    case 'GiveOrders': {
      const orders = readGivenOrders(state, power, data.orders);
      return orders.ok ? pass({ type: 'OrdersGiven', data: { power, orders: orders.value } }) : orders;
    }
    case 'WithdrawOrders':
      return withdrawal(state, power, data.provinces);
    case 'SetReady':
      return pass({ type: 'ReadinessChanged', data: { power, ready: data.ready } });
    case 'VoteDraw':
      return pass({ type: 'DrawVoted', data: { power, accept: data.accept } });
    case 'Leave':
      return pass({ type: 'DisorderBegan', data: { power, cause: 'left' } });
    case 'Rejoin':
      return pass({ type: 'DisorderEnded', data: { power } });
    case 'PlayPowerUp':
      return playPowerUp(state, power, data);
    case 'WithdrawPowerUp':
      return withdrawPowerUp(state, power, data.kind);
    case 'Spy':
      return spy(state, power, data.on, dice);
  }
}

function withdrawal(
  state: DiplomacyState,
  power: string,
  places: readonly string[],
): Checked<DiplomacyEvent> {
  const ordered = (state.orders[power] ?? []).map(({ at }) => provinceOf(at));
  const provinces = [...new Set(places.map((place) => provinceOf(place.trim().toUpperCase())))];
  if (provinces.length > 0 && provinces.every((province) => ordered.includes(province))) {
    return pass({ type: 'OrdersWithdrawn', data: { power, provinces } });
  }
  const choices = ordered.length > 0 ? `Choose from: ${ordered.join(', ')}.` : 'You have given none.';
  return refuse('no-such-order', `Name provinces in which you have given an order. ${choices}`);
}
