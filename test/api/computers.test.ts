import { Logger } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { io } from 'socket.io-client';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { entriesIn, exported, imported } from '../support/log-files';
import { HOT_SEAT } from '../support/player';
import { gateOf } from '../support/races/gate';
import { give, newRace, seatsOf, WITH_RACES } from '../support/races/hosting';
import { expectProblem, useServer } from '../support/test-server';

describeOnEitherDatabase('computers', (makeScratch) => {
  const server = useServer(makeScratch, WITH_RACES);
  let logged;
  beforeEach(() => (logged = jest.spyOn(Logger, 'error').mockImplementation()));
  afterEach(() => logged.mockRestore());

  /** Unlike asking for the game itself, this does not count as following it. */
  const listed = async (id) => (await server.host.read('/api/games')).games.find((game) => game.id === id);
  const turnOf = (id, side) => eventually(async () => (await listed(id)).waitingOn.includes(side));
  const versionOf = async (id) => (await listed(id)).version;

  /** By the time that this returns, a computer that was going to play elsewhere has had its chance. */
  async function playAnotherGame() {
    const { id } = await newRace(server.host, { fox: 'roller', hare: 'me' });
    for (let round = 0; round < 3; round++) {
      await turnOf(id, 'hare');
      await give(server.host, id, 'hare', 'Step');
    }
  }

  it('play a round of Rome at every level', async () => {
    const rivals = ['easy', 'normal', 'hard'].map((player) => ({ player }));
    const { id } = await server.host.create([...rivals, HOT_SEAT[0]]);
    await turnOf(id, 'romans');
    expect(logged).not.toHaveBeenCalled();
  });

  it.each([
    ['thrower', 'I am confused', []],
    ['mute', 'no order', []],
    ['absent', 'no order', []],
    ['hanger', 'timed out', []],
    ['babbler', 'Fly is malformed', ['Whispered']],
    ['cheat', 'Wait for your turn', []],
    ['chatterer', 'no end', Array(300).fill('Whispered')],
  ])('log the failure of %s, and end its turn', async (player, fault, before) => {
    const { id } = await newRace(server.host, { fox: player, hare: 'me' });
    await turnOf(id, 'hare');
    const entries = entriesIn(await exported(server.host, id));
    expect(entries.map(({ type }) => type)).toEqual(['RaceStarted', ...before, 'Advanced']);
    expect(logged.mock.calls).toEqual([
      [expect.stringMatching(`"${player}".* fox .*${id}.*${fault}`), expect.anything()],
    ]);
  });

  it('keep no other game waiting, and take up their turn again after a restart', async () => {
    const finish = randomInt(2 ** 40);
    const { id } = await newRace(server.host, { fox: 'dawdler', hare: 'me' }, { finish });
    await eventually(async () => (await versionOf(id)) === 2);
    await playAnotherGame();
    expect(await versionOf(id)).toBe(2);

    await server.restart({ meanwhile: async () => writeFileSync(gateOf(finish), '') });
    await turnOf(id, 'hare');
    rmSync(gateOf(finish));
    expect(await versionOf(id)).toBe(3);
    expect(logged).not.toHaveBeenCalled();
  });

  it('give their reasons once the game is over, in its branches too', async () => {
    const { host } = server;
    const { id } = await newRace(host, { fox: 'stepper', hare: 'me' }, { finish: 2 });
    async function lose(each) {
      await turnOf(each, 'hare');
      expectProblem(await host.get(`/api/games/${each}/reasons`), 403, 'game-not-over');
      await give(host, each, 'hare', 'Step');
      await eventually(async () => (await listed(each)).outcome);
    }
    const turnAt = (version) => [
      { version, side: 'fox', reason: 'Whisper, of course.' },
      { version: version + 1, side: 'fox', reason: 'Step, of course.' },
    ];

    await lose(id);
    expect(await host.read(`/api/games/${id}/reasons`)).toEqual([...turnAt(2), ...turnAt(5)]);
    expect(await host.read(`/api/games/${id}/reasons?after=2&through=3`)).toEqual([turnAt(2)[1]]);
    expect(await exported(host, id)).not.toContain('of course');

    const { body: branch } = await host.post(`/api/games/${id}/branches`, { version: 3 }).expect(201);
    await lose(branch.id);
    expect(await host.read(`/api/games/${branch.id}/reasons`)).toEqual([...turnAt(2), ...turnAt(6)]);
  });

  it('rest in an import until no seat is open', async () => {
    const { host } = server;
    const original = await newRace(host, { fox: 'me', hare: 'me' });
    const id = await imported(host, await exported(host, original.id));
    const seats = seatsOf({ fox: 'roller', hare: 'open' });
    const { body } = await host.post(`/api/games/${id}/seating`, { seats }).expect(201);
    await host.game(id);
    await playAnotherGame();
    expect(await versionOf(id)).toBe(1);
    await host.post(`/api/games/${id}/seats`, { invitation: body.invitation }).expect(201);
    await turnOf(id, 'hare');
  });

  describe('with no human in play', () => {
    it.each([
      ['there is none', { fox: 'roller', hare: 'roller' }],
      ['all are out', { fox: 'roller', tortoise: 'me' }],
    ])('wait until somebody asks for the game, when %s', async (_why, players) => {
      const { id } = await newRace(server.host, players, { finish: 1 });
      await playAnotherGame();
      expect(await versionOf(id)).toBe(1);
      await server.host.game(id);
      await eventually(async () => (await listed(id)).outcome);
    });

    it('play while a socket watches, and stop when it leaves', async () => {
      const { id: gameId } = await newRace(server.host, { fox: 'roller', hare: 'roller' }, { finish: 1e6 });
      const socket = io(server.url, { auth: { token: server.host.token }, transports: ['websocket'] });
      const pushes = [];
      socket.on('events', (push) => pushes.push(push));
      await socket.emitWithAck('watch', { gameId });
      await eventually(() => pushes.length >= 3);
      await socket.emitWithAck('unwatch', { gameId });
      socket.close();

      const left = await versionOf(gameId);
      const yardstick = await newRace(server.host, { fox: 'stepper', hare: 'stepper' }, { finish: 3 });
      await eventually(async () => (await server.host.game(yardstick.id)).outcome);
      // A turn that had begun is finished.
      expect(await versionOf(gameId)).toBeLessThanOrEqual(left + 1);
    });

    it('stop at turn 1,000', async () => {
      const players = { fox: 'stepper', hare: 'stepper' };
      const { id } = await newRace(server.host, players, { game: 'late-race' });
      const yardstick = await newRace(server.host, players, { finish: 3 });
      await eventually(async () => (await server.host.game(id)).turn === 1000);
      await eventually(async () => (await server.host.game(yardstick.id)).outcome);
      expect(await listed(id)).toMatchObject({ turn: 1000, waitingOn: ['fox'] });
    });
  });
});
