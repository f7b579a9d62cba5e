import { openDatabase } from '@annales/event-store';
import { tamper } from '../../libs/event-store/src/testing/tamper';
import { eventually } from './eventually';
import { Player } from './player';

export function adminOf({ url, adminSecret }: { url: string; adminSecret: string }) {
  return new Player(url, adminSecret);
}

/** Starts a check or a rebuild, and resolves to its report. */
export async function runRound(admin: Player, work: 'check' | 'rebuild') {
  await admin.post(`/api/admin/upkeep/${work}`).expect(200);
  return eventually(async () => {
    const round = (await admin.read('/api/admin/upkeep'))[work];
    return round.endedAt && round;
  });
}

/** Changes a database that no server holds, with the events' trigger off. */
export async function spoil(location, ...statements: string[]) {
  const database = await openDatabase(location);
  await tamper(database.dataSource.manager, statements.join(';')).finally(() => database.close());
}

/** Sends the Romans' largest army against a defended neighbour, and resolves to the order's first version. */
export async function fightBattle(player: Player, id: string) {
  const { provinces: map } = await player.read(`/api/games/${id}/content`);
  const provinces = await player.read(`/api/games/${id}/provinces`);
  const defended = provinces.filter(({ owner, units }) => owner !== 'romans' && units.length > 0);
  const fronts = provinces
    .filter(({ owner, units }) => owner === 'romans' && units.length > 0)
    .flatMap((from) => {
      const { neighbours } = map.find((province) => province.id === from.id);
      return defended.filter((to) => neighbours.includes(to.id)).map((to) => ({ from, to }));
    });
  const [{ from, to }] = fronts.sort((one, other) => other.from.units.length - one.from.units.length);
  const { version } = await player.game(id);
  const data = { units: from.units.map((unit) => unit.id), target: to.id };
  await player.command(id, { type: 'Invade', data }).expect(200);
  return version + 1;
}
