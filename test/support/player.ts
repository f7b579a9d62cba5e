import { diceFromSeed } from '@annales/engine';
import { rome } from '@annales/rome';
import { randomUUID } from 'node:crypto';
import request from 'supertest';

export const HOT_SEAT = [
  { side: 'romans', player: 'me' },
  { side: 'gauls', player: 'me' },
];

/** A guest, as the HTTP API sees one. */
export class Player {
  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  static async join(url: string, name = 'Livia') {
    const { body } = await request(url).post('/api/guests').send({ name }).expect(201);
    return new Player(url, body.token);
  }

  get(path: string) {
    return request(this.url).get(path).auth(this.token, { type: 'bearer' });
  }

  post(path: string, body?: object | string) {
    return request(this.url).post(path).auth(this.token, { type: 'bearer' }).send(body);
  }

  put(path: string, body?: object) {
    return request(this.url).put(path).auth(this.token, { type: 'bearer' }).send(body);
  }

  patch(path: string, body: object) {
    return request(this.url).patch(path).auth(this.token, { type: 'bearer' }).send(body);
  }

  delete(path: string) {
    return request(this.url).delete(path).auth(this.token, { type: 'bearer' });
  }

  async read(path: string) {
    return (await this.get(path).expect(200)).body;
  }

  async create(seats: object[] = HOT_SEAT, options: object = { goal: 'CONQUEST' }, settings = {}) {
    return (await this.post('/api/games', { game: 'rome', seats, options, ...settings }).expect(201)).body;
  }

  async sit({ id, invitation }: { id: string; invitation?: string }, side?: string) {
    return (await this.post(`/api/games/${id}/seats`, { invitation, side }).expect(201)).body.side;
  }

  say(id: string, room: string, text: string, messageId = randomUUID()) {
    return this.post(`/api/games/${id}/chat/${room}`, { messageId, text });
  }

  async id() {
    return (await this.read('/api/me')).id;
  }

  game(id: string) {
    return this.read(`/api/games/${id}`);
  }

  /** Ends the Romans' turn, unless `command` says otherwise. */
  command(id: string, command: object = {}) {
    return this.post(`/api/games/${id}/commands`, commandBody(command));
  }

  async events(id: string) {
    const events = [];
    for (let page = { through: 0, more: true, events: [] }; page.more; events.push(...page.events)) {
      page = await this.read(`/api/games/${id}/events?after=${page.through}`);
    }
    return events;
  }

  /** What the `random` computer player would send next, with the version that it is meant for. */
  async randomCommand(id: string, seed: string) {
    const { view, waitingOn, version } = await this.game(id);
    const [side] = waitingOn;
    const [{ command }] = rome.computerPlayers.get('random').plan(view, side, diceFromSeed(seed));
    return commandBody({ ...command, side, expectedVersion: version });
  }

  async playAtRandom(id: string, count: number, seed: string) {
    for (let played = 0; played < count; played++) {
      await this.command(id, await this.randomCommand(id, `${seed}/${played}`)).expect(200);
    }
  }
}

export function commandBody(command: object = {}) {
  return { commandId: randomUUID(), side: 'romans', type: 'EndTurn', data: {}, ...command };
}

export function setTax(level: string) {
  return { type: 'SetTax', data: { province: 'latium', level } };
}
