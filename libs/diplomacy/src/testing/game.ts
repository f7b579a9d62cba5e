import { diceFromSeed, playCommand, prepareSetup, startGame, TIME_UP } from '@annales/engine';
import { diplomacy } from '../diplomacy';
import { writeUnits } from '../files/notation';
import { lists } from './table';

export function table(options = {}, sides = ['france', 'germany', 'italy'], secret = 'secret') {
  const setup = prepareSetup(diplomacy, { sides, options }, diceFromSeed(''));
  let { position } = startGame(diplomacy, setup.value, secret);
  const play = (order) => {
    const played = playCommand(diplomacy, position, order, secret);
    if (played.ok) position = played.value.position;
    return played;
  };
  const send = (actor, type, data = {}) => play({ actor, command: { type, data } });
  return {
    send,
    order: (power, ...orders) => send(power, 'GiveOrders', { orders }),
    ready: (...powers) => powers.forEach((power) => send(power, 'SetReady', { ready: true })),
    timeUp: () => play(TIME_UP),
    position: () => position,
    state: () => position.state,
    phase: () => diplomacy.phase(position.state),
    awaited: () => diplomacy.waitingOn(position.state),
    unitsOf: (power) => writeUnits(position.state.position.units)[power.toUpperCase()],
  };
}

export const from = (phase, units, centres) => ({
  position: { phase, units: lists(units), centers: lists(centres) },
});
