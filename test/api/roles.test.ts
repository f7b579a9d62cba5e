import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { adminOf, fightBattle } from '../support/admin';
import { ended, fight, saveSoldier, SMALL_FIELD, soldierFile } from '../support/arena';
import { eventually } from '../support/eventually';
import { commandBody, HOT_SEAT, setTax } from '../support/player';
import { useQuickPasswords } from '../support/quick-passwords';
import { useSockets } from '../support/sockets';
import { useServer } from '../support/test-server';

// Every route and socket message against every role, in a private game that allows spectators.
// "owner" is its host, who plays the Romans, and "rival" has the other seat.

const ROLES = ['nobody', 'stranger', 'spectator', 'rival', 'admin', 'owner'];

/** The roles that a route lets in. The rest get 401 if they are not signed in for it, and 403 if they are. */
const ANYONE = ROLES;
const USERS = ['stranger', 'spectator', 'rival', 'owner'];
const WATCHERS = ['spectator', 'rival', 'owner'];
const MEMBERS = ['rival', 'owner'];
const OWNER = ['owner'];
const ADMIN = ['admin'];

/** Others are not told that these exist. */
const UNLISTED = /^\/api\/arena\/(soldiers|series|entries)/;

useQuickPasswords();
const server = useServer();
const connect = useSockets(server);

const order = () => commandBody(setTax('low'));
const message = () => ({ messageId: randomUUID(), text: 'Salve' });
const login = () => ({ username: randomUUID(), password: 'long enough' });
const CUP = { name: 'The Cup', game: 'rome' };
const source = () => ({ source: soldierFile() });

/** Who is let in, what they then get, and the body that they send. */
const ROUTES = {
  'GET /health': [ANYONE, 200],
  'GET /ready': [ANYONE, 200],
  'GET /metrics': [ANYONE, 200],
  'POST /api/guests': [ANYONE, 201, () => ({ name: 'New' })],
  'POST /api/sessions': [ANYONE, 'wrong-password', login],
  'GET /api/me': [USERS, 200],
  'PATCH /api/me': [USERS, 200, () => ({ name: 'Other' })],
  'PUT /api/me/password': [USERS, 'account-needed', () => ({ password: '', newPassword: 'long enough' })],
  'PUT /api/me/mutes/{player}': [USERS, 204],
  'DELETE /api/me/mutes/{player}': [USERS, 204],
  'GET /api/tokens': [USERS, 200],
  'POST /api/tokens': [USERS, 'account-needed', () => ({ name: 'Bot' })],
  'DELETE /api/tokens/{token}': [USERS, 'token-not-found'],
  'GET /api/lobby': [USERS, 200],
  'POST /api/lobby/waiting-rooms': [USERS, 200, () => ({ game: 'diplomacy' })],
  'GET /api/games': [USERS, 200],
  'POST /api/games': [USERS, 201, () => ({ game: 'rome', seats: [{ player: 'open' }] })],
  'POST /api/imports': [USERS, 'unreadable-log', () => ({})],
  'POST /api/samples/{game}': [USERS, 'no-sample'],
  'GET /api/saves': [USERS, 200],
  'GET /api/league/leaderboards/{game}': [USERS, 200],
  'GET /api/league/players/{playerId}': [USERS, 200],
  'GET /api/league/players/{playerId}/games/{game}': [USERS, 200],
  'GET /api/tournaments': [USERS, 200],
  'POST /api/tournaments': [USERS, 'account-needed', () => CUP],
  'GET /api/tournaments/{id}': [USERS, 200],
  'PUT /api/tournaments/{id}/entry': [USERS, 'account-needed'],
  'DELETE /api/tournaments/{id}/entry': [USERS, 204],
  'POST /api/tournaments/{id}/start': [[], 204],
  'DELETE /api/tournaments/{id}': [[], 204],

  'GET /api/games/{id}': [WATCHERS, 200],
  'GET /api/games/{id}/events': [WATCHERS, 200],
  'GET /api/games/{id}/moments/{version}': [WATCHERS, 200],
  'GET /api/games/{id}/figures': [WATCHERS, 200],
  'GET /api/games/{id}/reasons': [WATCHERS, 'game-not-over'],
  'GET /api/games/{id}/log': [WATCHERS, 200],
  'GET /api/games/{id}/content': [WATCHERS, 200],
  'GET /api/games/{id}/provinces': [WATCHERS, 200],
  'GET /api/games/{id}/treasuries': [WATCHERS, 200],
  'GET /api/games/{id}/treasuries/history': [WATCHERS, 200],
  'GET /api/games/{id}/battles': [WATCHERS, 200],
  'GET /api/games/{id}/battles/{battle}': [WATCHERS, 200],
  'GET /api/games/{id}/squads/{unit}/service': [WATCHERS, 'squad-not-found'],
  'GET /api/games/{id}/saved-game': [WATCHERS, 'unknown-route'],
  'GET /api/games/{id}/rating': [WATCHERS, 200],
  'GET /api/games/{id}/matchmaking': [WATCHERS, 200],
  'GET /api/games/{id}/chat': [WATCHERS, 200],
  'GET /api/games/{id}/chat/{room}': [WATCHERS, 200],
  'PUT /api/games/{id}/chat/{room}/read': [WATCHERS, 204, () => ({ through: 1 })],

  'POST /api/games/{id}/chat/{room}': [MEMBERS, 201, message],
  'GET /api/games/{id}/spy-reports': [MEMBERS, 'unknown-route'],
  'POST /api/games/{id}/preview': [MEMBERS, 200],
  'POST /api/games/{id}/seats': [MEMBERS, 201],
  'POST /api/games/{id}/spectators': [[], 204, () => ({ invitation: 'a guess' })],
  'POST /api/games/{id}/saves': [MEMBERS, 201, () => ({ name: 'Here' })],
  'POST /api/games/{id}/branches': [MEMBERS, 201, () => ({ version: 2 })],
  'GET /api/games/{id}/tree': [MEMBERS, 200],
  'POST /api/saves/{id}/load': [MEMBERS, 201],
  'PATCH /api/saves/{id}': [MEMBERS, 200, () => ({ name: 'There' })],
  'DELETE /api/saves/{id}': [MEMBERS, 204],

  'POST /api/games/{id}/commands': [OWNER, 200, order],
  'PATCH /api/games/{id}': [OWNER, 204, () => ({ name: 'Ours' })],
  'DELETE /api/games/{id}': [OWNER, 'already-started'],
  'POST /api/games/{id}/seating': [OWNER, 'already-seated', () => ({ seats: HOT_SEAT })],
  'PUT /api/games/{id}/seats/{side}': [OWNER, 'already-started', () => ({ player: 'me' })],
  'DELETE /api/games/{id}/seats/{side}': [OWNER, 'already-started'],

  'POST /api/arena/checks': [USERS, 200, source],
  'GET /api/arena/battles': [USERS, 200],
  'POST /api/arena/battles': [USERS, 201, () => SMALL_FIELD],
  'GET /api/arena/battles/{id}': [OWNER, 200],
  'GET /api/arena/soldiers': [USERS, 200],
  'POST /api/arena/soldiers': [USERS, 201, () => ({ name: 'Other', ...source() })],
  'GET /api/arena/soldiers/{id}': [OWNER, 200],
  'PATCH /api/arena/soldiers/{id}': [OWNER, 200, () => ({ name: 'Renamed' })],
  'POST /api/arena/soldiers/{id}/versions': [OWNER, 201, () => ({ source: '// A draft' })],
  'GET /api/arena/soldiers/{id}/versions/{version}': [OWNER, 200],
  'DELETE /api/arena/soldiers/{id}/versions/{version}': [OWNER, 204],
  'DELETE /api/arena/soldiers/{id}': [OWNER, 204],
  'GET /api/arena/series': [USERS, 200],
  'POST /api/arena/series': [USERS, 201, () => ({ ...SMALL_FIELD, battles: 1 })],
  'GET /api/arena/series/{id}': [OWNER, 200],
  'POST /api/arena/series/{id}/stop': [OWNER, 200],
  'POST /api/arena/series/{id}/battles/{number}': [OWNER, 201],
  'GET /api/arena/contest': [USERS, 200],
  'POST /api/arena/entries': [
    USERS,
    'bad-soldier',
    () => ({ name: 'Blank', soldier: { source: '// Nothing' } }),
  ],
  'GET /api/arena/entries/{id}': [OWNER, 200],
  'POST /api/arena/entries/{id}/battles/{number}': [OWNER, 201],
  'DELETE /api/arena/entries/{id}': [OWNER, 204],

  'GET /api/admin/games': [ADMIN, 200],
  'GET /api/admin/games/{id}': [ADMIN, 200],
  'GET /api/admin/games/{id}/versions/{version}': [ADMIN, 200],
  'GET /api/admin/games/{id}/versions/{version}/retrial': [ADMIN, 200],
  'POST /api/admin/games/{id}/recovery': [ADMIN, 'not-damaged'],
  'GET /api/admin/events': [ADMIN, 200],
  'GET /api/admin/upkeep': [ADMIN, 200],
  'POST /api/admin/upkeep/check': [ADMIN, 200],
  'POST /api/admin/upkeep/rebuild': [ADMIN, 200],
  'GET /api/admin/backup': [ADMIN, 200],

  // These change who is who, and so come last.
  'POST /api/games/{id}/seats/{side}/resignation': [OWNER, 204],
  'POST /api/accounts': [USERS, 201, login],
  'POST /api/me/deletion': [USERS, 204, () => ({ password: 'long enough' })],
};

const MESSAGES = {
  watch: [WATCHERS, ({ id }) => ({ gameId: id })],
  unwatch: [USERS, ({ id }) => ({ gameId: id })],
  command: [OWNER, ({ id }) => ({ gameId: id, ...commandBody(setTax('high')) })],
  say: [MEMBERS, ({ id }) => ({ gameId: id, room: 'all', ...message() })],
  save: [MEMBERS, ({ id }) => ({ gameId: id, name: 'Here' })],
  load: [MEMBERS, ({ save }) => ({ saveId: save })],
  follow: [USERS, ({ tournamentId }) => ({ tournamentId })],
  unfollow: [USERS, ({ tournamentId }) => ({ tournamentId })],
};

const REFUSALS = [
  'not-your-game',
  'only-watching',
  'not-your-seat',
  'not-the-host',
  'not-the-organiser',
  'wrong-invitation',
  'admin-only',
  ...['soldier', 'series', 'entry'].map((kind) => `${kind}-not-found`),
];
const verdictOn = ({ status, code }) => (REFUSALS.includes(code) || code === 'not-signed-in' ? status : code);
const isSignedOut = (role, allowed) => role === 'nobody' || (role === 'admin' && allowed !== ADMIN);

let tokens;
let parameters;
let belongings;
const newSave = async () =>
  (await server.host.post(`/api/games/${parameters.id}/saves`, { name: 'A' })).body.id;

/** The id of one of each thing that a user can own in the Arena. The entry forfeits each battle at once. */
async function belongingsOf(owner) {
  async function finished(route, body) {
    const { id } = (await owner.post(route, body).expect(201)).body;
    return (await ended(owner, `${route}/${id}`)).id;
  }
  const runaway = { name: 'Runaway', soldier: { source: soldierFile('this.performMyTurn();') } };
  return {
    battles: (await fight(owner)).id,
    soldiers: (await saveSoldier(owner)).id,
    series: await finished('/api/arena/series', { ...SMALL_FIELD, battles: 1 }),
    entries: await finished('/api/arena/entries', runaway),
  };
}

async function parametersFor(template) {
  const [, , part, kind] = template.split('/');
  if (part === 'arena') return { id: belongings[kind], version: 1, number: 1 };
  if (part === 'samples') return { game: 'arena' };
  if (part === 'tournaments') return { id: parameters.tournamentId };
  return part === 'saves' ? { id: await newSave() } : parameters;
}

beforeAll(async () => {
  const [stranger, spectator, rival, bystander] = await Promise.all([1, 2, 3, 4].map(() => server.join()));
  const owner = server.host;
  const { id, invitation } = await owner.create([HOT_SEAT[0], { player: 'open' }], undefined, {
    spectators: true,
  });
  await rival.sit({ id, invitation });
  await spectator.post(`/api/games/${id}/spectators`, { invitation }).expect(204);
  const version = await fightBattle(owner, id);
  const [{ battle }] = await owner.read(`/api/games/${id}/battles`);
  const [{ id: token }] = (await bystander.read('/api/tokens')).tokens;
  parameters = { id, version, battle, token, room: 'all', side: 'romans', player: await bystander.id() };
  parameters.save = await newSave();
  await bystander.post('/api/accounts', login()).expect(201);
  parameters.tournamentId = (await bystander.post('/api/tournaments', CUP).expect(201)).body.id;
  parameters.unit = 'no-squad';
  parameters.game = 'rome';
  parameters.playerId = 'me';
  belongings = await belongingsOf(owner);
  tokens = { nobody: {}, stranger, spectator, rival, owner, admin: adminOf(server) };
});

it('has a row for every route and every message', async () => {
  const { paths } = (await request(server.url).get('/api/docs/openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
  const { detail } = await connect().ask('gossip', {});
  expect(Object.keys(MESSAGES).sort()).toEqual(/Choose from: (.*)\./.exec(detail)[1].split(', ').sort());
});

it.each(Object.keys(MESSAGES))('the message %s', async (name) => {
  const [allowed, bodyOf] = MESSAGES[name];
  const verdicts = {};
  for (const role of ROLES) {
    const { socket, heard, ask } = connect(tokens[role]);
    await eventually(() => socket.connected || heard.connect_error[0]);
    verdicts[role] =
      verdictOn(heard.connect_error[0]?.data ?? (await ask(name, bodyOf(parameters)))) ?? 'done';
  }
  expect(verdicts).toEqual(expected(allowed, 'done'));
});

it.each(Object.keys(ROUTES))('%s', async (route) => {
  const [allowed, outcome, bodyOf] = ROUTES[route];
  const [method, template] = route.split(' ');
  const verdicts = {};
  for (const role of ROLES) {
    const values = await parametersFor(template);
    const call = request(server.url)[method.toLowerCase()](
      template.replace(/{(\w+)}/g, (_, name) => values[name]),
    );
    if (tokens[role].token) call.auth(tokens[role].token, { type: 'bearer' });
    const { ok, status, body } = await call.send(bodyOf?.());
    verdicts[role] = ok ? status : verdictOn(body);
  }
  expect(verdicts).toEqual(expected(allowed, outcome, UNLISTED.test(template) ? 404 : 403));
});

function expected(allowed, outcome, refusal = 403) {
  const refusalOf = (role) => (isSignedOut(role, allowed) ? 401 : refusal);
  return Object.fromEntries(ROLES.map((role) => [role, allowed.includes(role) ? outcome : refusalOf(role)]));
}
