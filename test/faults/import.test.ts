import { logText } from '@annales/engine/testing';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchEmbedded, scratchFolder } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { exported, imported, selfPlayed, upload } from '../support/log-files';
import { Player } from '../support/player';
import { ServerProcess } from '../support/server-process';

function bytesIn(folder: string) {
  const sizeOf = (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  return readdirSync(folder, { recursive: true }).reduce((total, name) => total + sizeOf(name), 0);
}

it('leaves no game and no spool when it is killed in the middle of an import', async () => {
  const log = logText(selfPlayed('killed', 2500).flatMap(({ entries }) => entries));
  const shortLog = logText(selfPlayed('spared', 30).flatMap(({ entries }) => entries));
  const [data, temporary] = [await scratchEmbedded(), await scratchFolder()];
  const env = { TMPDIR: temporary.location.folder };
  const server = await ServerProcess.start({ data: data.location.folder, env });
  try {
    const player = await Player.join(server.url);
    const tables = join(data.location.folder, 'database', 'base');
    const before = bytesIn(tables);
    const reply = upload(player, log).catch(() => 'cut off');
    await eventually(() => bytesIn(tables) > before + log.length / 10);
    await server.kill();
    expect(await reply).toBe('cut off');
    expect(readdirSync(env.TMPDIR)).toEqual([]);

    await server.restart();
    expect(await player.read('/api/games')).toEqual({ games: [] });
    expect(await exported(player, await imported(player, shortLog))).toBe(shortLog);
  } finally {
    await server.stop();
    await Promise.all([data.discard(), temporary.discard()]);
  }
});
