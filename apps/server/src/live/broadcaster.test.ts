import { playCommand, startGame } from '@annales/engine';
import { race } from '@annales/engine/testing';
import { GameAdvanced } from '../games/news';
import { Broadcaster } from './broadcaster';
import { roomOf } from './rooms';

it('shows a secret only to its seat, and tells the others which versions went by', () => {
  const seats = [
    { side: 'hare', userId: 'ann', computer: null },
    { side: 'fox', userId: 'bob', computer: null },
  ];
  const game = { stream: { id: 'game', rules: race, secret: 'secret' }, hostId: 'ann', options: {}, seats };
  const { position } = startGame(race, { sides: ['hare', 'fox'], options: { finish: 9 } }, 'secret');
  const whisper = playCommand(
    race,
    position,
    { actor: 'fox', command: { type: 'Whisper', data: {} } },
    'secret',
  );

  const pushes = new Map(['ann', 'bob'].map((user) => [roomOf('game', user), undefined]));
  const server = {
    sockets: { adapter: { rooms: pushes } },
    to: (room) => ({ emit: (_name, push) => pushes.set(room, push) }),
  };
  new Broadcaster({ server }).handle(new GameAdvanced(game, position, whisper.value));

  expect([...pushes.values()]).toEqual([
    { gameId: 'game', after: 1, through: 2, events: [] },
    {
      gameId: 'game',
      after: 1,
      through: 2,
      events: [{ version: 2, type: 'Whispered', data: { side: 'fox' } }],
    },
  ]);
});
