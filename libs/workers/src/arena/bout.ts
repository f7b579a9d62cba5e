import {
  type Bout,
  boutOf,
  CONTEST,
  entryTeam,
  hasOverspent,
  type PlayedBattle,
  rivalTeam,
  seedOfBattle,
  type Spending,
} from '@annales/arena';
import { type Checked, pass } from '@annales/engine';
import type { BattleRequest, BoutRequest, Watching } from './requests';

type Play = (request: BattleRequest) => Promise<Checked<PlayedBattle>>;

/** A side that overspends concedes the battles that are left. No battle is cut short, so each can be fought again. */
export async function playBout(
  request: BoutRequest,
  play: Play,
  watching: Watching = {},
): Promise<Checked<Bout>> {
  const { battles = CONTEST.battles } = request;
  const fought: Spending[] = [];
  const conceded = { entry: 0, rival: 0 };
  for (let index = 0; index < battles; index++) {
    const spendthrift = spendthriftIn(fought, request, battles);
    if (spendthrift) {
      conceded[spendthrift] = battles - index;
      break;
    }
    const played = await play(battleOf(request, index));
    if (!played.ok) return played;
    const { result, thinkingMs } = played.value;
    fought.push({ result, thinkingMs });
    watching.onResult?.(result, index);
    watching.onBattle?.(played.value);
  }
  const results = fought.map(({ result }) => result);
  return pass(boutOf(results, conceded));
}

/** A built-in class never concedes, or an entry could beat Smart by dragging its battles out. */
function spendthriftIn(
  fought: readonly Spending[],
  { rival }: BoutRequest,
  battles: number,
): 'entry' | 'rival' | undefined {
  if (hasOverspent(fought, entryTeam, battles)) return 'entry';
  if (typeof rival !== 'string' && hasOverspent(fought, rivalTeam, battles)) return 'rival';
  return undefined;
}

function battleOf(
  { entry, rival, seed, settings = CONTEST.settings }: BoutRequest,
  index: number,
): BattleRequest {
  const fighters = entryTeam(index) === 'red' ? { red: entry, blue: rival } : { red: rival, blue: entry };
  // Each seed is fought from both sides, so a copy of the rival wins just half, whatever its luck.
  return { fighters, settings, seed: seedOfBattle(seed, Math.floor(index / 2)), countsSteps: true };
}
