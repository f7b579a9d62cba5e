// Runs in the project that installed the packed file, so it may import nothing else of ours.

import { Client } from 'annales/client';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const [url = ''] = process.argv.slice(2);

const page = await (await fetch(url)).text();
const script = await fetch(url + /src="(\/assets\/[^"]+)"/.exec(page)?.[1]);
assert.match(script.headers.get('content-type') ?? '', /javascript/);

const client = await Client.guest(url, 'Livia');
const { id } = await client.createGame({ game: 'rome', seats: [{ player: 'me' }, { player: 'normal' }] });
for await (const { game, give } of client.turns(id)) {
  if (game.turn === 2) break;
  await give({ type: 'EndTurn', data: {} });
}
assert.equal((await client.game(id)).turn, 2);
client.close();

const source = readFileSync('node_modules/annales/examples/soldier.js', 'utf8');
const battle = await fetch(`${url}/api/arena/battles`, {
  method: 'POST',
  headers: { authorization: `Bearer ${client.token}` },
  body: JSON.stringify({ red: { source }, blue: 'easy', soldiers: 5 }),
});
assert.equal(battle.status, 201, await battle.text());
