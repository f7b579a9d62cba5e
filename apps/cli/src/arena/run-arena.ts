import { type ByTeam, type PlayedBattle, readSettings, type Settings, TEAMS } from '@annales/arena';
import { ArenaWorkers } from '@annales/workers/arena';
import { availableParallelism } from 'node:os';
import { valueOf } from '../usage-error';
import { readFighter } from './read-fighter';
import { battleLine, remarkLine, seriesText } from './series-text';

export interface Flags extends Partial<Settings>, ByTeam<string> {
  readonly battles: number;
  readonly seed: string;
  readonly console?: true;
  readonly json?: true;
}

export async function runArena(flags: Flags): Promise<void> {
  const { battles, seed } = flags;
  const settings = valueOf(readSettings(flags));
  // A series leaves one thread free, and that one never starts.
  const workers = new ArenaWorkers(console.error, availableParallelism() + 1);
  try {
    const fighters = {
      red: await readFighter(flags.red, workers),
      blue: await readFighter(flags.blue, workers),
    };
    const onBattle = progressFor(flags);
    const series = valueOf(await workers.series({ fighters, settings, seed, battles }, { onBattle }));
    console.log(flags.json ? JSON.stringify({ ...series, settings, seed }) : seriesText(series, flags, seed));
  } finally {
    await workers.close();
  }
}

function progressFor(flags: Flags): (battle: PlayedBattle) => void {
  const total = String(flags.battles);
  let played = 0;
  return (battle) => {
    if (flags.console) showRemarks(battle);
    played++;
    console.error(`[${String(played).padStart(total.length)}/${total}] ${battleLine(battle.result)}`);
  };
}

function showRemarks({ remarks, remarksDropped }: PlayedBattle): void {
  for (const remark of remarks) console.error(remarkLine(remark));
  for (const team of TEAMS.filter((each) => remarksDropped[each] > 0)) {
    console.error(`${remarksDropped[team]} more lines from ${team} were over the limit.`);
  }
}
