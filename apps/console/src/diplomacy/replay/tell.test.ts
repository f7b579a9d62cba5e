import { adjudicate, BOARDS, openingOf, Situation, STANDARD_BOARD } from '@annales/diplomacy';
import { board, ordersOn } from '../testing/boards';
import { tell } from './tell';

it('tells a phase by what moved, who was driven out and what was taken', () => {
  const autumn = board(
    { FRANCE: ['A BUR', 'A RUH'], GERMANY: ['A MUN'], ITALY: ['A VEN'], AUSTRIA: ['F TRI'] },
    'F1905M',
  );
  const orders = ordersOn(autumn, 'Bur - Mun, Ruh S Bur - Mun, Ven - Tri');
  const fight = adjudicate(autumn, orders);
  const retreat = adjudicate(new Situation(STANDARD_BOARD, fight.next), {});
  const events = [
    { type: 'GameStarted', data: { position: autumn.position } },
    { type: 'OrdersGiven', data: { power: 'italy', orders: orders.italy } },
    { type: 'TimeRanOut', data: { sides: ['austria', 'germany'] } },
    { type: 'PhaseAdjudicated', data: { phase: 'F1905M', ...fight } },
    { type: 'PhaseAdjudicated', data: { phase: 'F1905R', ...retreat } },
  ].map((event, index) => ({ ...event, version: index + 1 }));

  const told = tell(events, { board: STANDARD_BOARD, position: retreat.next });
  expect(told.map(({ sentence }) => sentence)).toEqual([
    'The game opened in Autumn 1905.',
    'Italy ordered: Army Venice to Trieste.',
    'Time ran out for Austria and Germany.',
    'Autumn 1905: 1 unit moved, 1 was stopped and 1 was dislodged. France drove Germany from Munich.',
    'Autumn 1905, retreats: 1 unit was disbanded. Austria took Trieste. France took Munich. Italy took Venice.',
  ]);
  expect(told.filter(({ mark }) => mark === 'battle').map(({ event }) => event.version)).toEqual([4]);
});

it('tells of an award as a win, in the names and years of the board', () => {
  const position = openingOf(BOARDS.aegean);
  const events = [
    { type: 'GameStarted', data: { position }, version: 1 },
    { type: 'GameEnded', data: { how: 'award', winners: ['sparta'] }, version: 2 },
  ];
  expect(tell(events, { board: BOARDS.aegean, position }).map(({ sentence }) => sentence)).toEqual([
    'The game opened in Spring 431 BC.',
    'Sparta won the game, by the rules of the tournament.',
  ]);
});
