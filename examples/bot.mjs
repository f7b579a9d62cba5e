// node bot.mjs INVITATION_LINK
import { Client, ProblemError } from 'annales/client';

const [link] = process.argv.slice(2);
const { ANNALES_TOKEN: token } = process.env;
const client = token ? new Client(link, token) : await Client.guest(link, 'Cato the bot');

const { gameId } = await client.join(link);
await client.say(gameId, 'Carthage must be destroyed.');
let content;

for await (const { side, give } of client.turns(gameId)) {
  content ??= await client.read(gameId, 'content');
  const roster = content.units.filter((unit) => unit.factions.includes(side));
  const [cheapest] = roster.sort((a, b) => a.cost - b.cost);
  const provinces = await client.read(gameId, 'provinces');

  for (const { id } of provinces.filter((province) => province.owner === side)) {
    await give({ type: 'RecruitUnit', data: { province: id, unit: cheapest.type } }).catch(shrug);
  }
  await give({ type: 'EndTurn', data: {} }).catch(shrug);
}

console.log('Outcome:', (await client.game(gameId)).outcome);
client.close();

function shrug(error) {
  if (!(error instanceof ProblemError)) throw error;
  console.log(`Refused: ${error.message}`);
}
