import { formatWhole } from '@annales/engine';
import { BATTLE_SIDES, type BattleSide } from '@annales/rome';
import {
  advanceName,
  type BoutAccount,
  type BoutKind,
  musterOf,
  type RoundAccount,
  type Squads,
  squadsAtStart,
} from '@annales/rome/veterans';
import type { BattleRecord } from '../../record';
import { duellistsOf, tellCasualties } from '../casualties';
import { fitIn } from '../fit';
import { roundsOf } from '../rounds';

/** One beat of the stage: all of a round's volleys, or all of its clashes. */
export interface Scene {
  readonly kind: BoutKind | 'muster' | 'report';
  readonly heading: string;
  readonly sentences: readonly string[];
  readonly bouts: readonly BoutAccount[];
  readonly before: Squads;
  readonly squads: Squads;
}

type Staged = Omit<BattleRecord, 'events' | 'fates'>;

const KINDS: readonly BoutKind[] = ['volley', 'clash'];
/** More would not fit in the caption. */
const MOST_NAMED = 2;

export function scenesOf(record: Staged): [Scene, ...Scene[]] {
  const muster = musterScene(record);
  if (record.withheld) return [muster, reportScene(record, muster.squads)];
  const scenes: [Scene, ...Scene[]] = [muster];
  let { squads } = muster;
  for (const round of roundsOf(record)) {
    for (const kind of KINDS) {
      if (!round.bouts.some((bout) => bout.kind === kind)) continue;
      const scene = fightScene(record, round, kind, squads);
      scenes.push(scene);
      squads = scene.squads;
    }
  }
  return scenes;
}

function musterScene(record: Staged): Scene {
  const { battle } = record;
  const squads = squadsAtStart(battle);
  const [attackers, defenders] = [fitIn(battle.attacker, squads), fitIn(battle.defender, squads)];
  return {
    kind: 'muster',
    heading: 'The squads draw up',
    sentences: [
      `${formatWhole(attackers)} fit to fight, against ${formatWhole(defenders)}.`,
      ...BATTLE_SIDES.flatMap((side) => tellAdvances(record, side)),
    ],
    bouts: [],
    before: squads,
    squads,
  };
}

function tellAdvances({ battle, banners, content }: Staged, side: BattleSide): string[] {
  const advances = [...new Set(battle[side].units.flatMap((unit) => musterOf(unit).advances))];
  if (!content || advances.length === 0) return [];
  const names = advances.map((advance) => advanceName(content, advance));
  const what = names.length > MOST_NAMED ? `${names.length} advances` : names.join(' and ');
  return [`The ${banners[side].name} bring ${what}.`];
}

function reportScene({ ending }: Staged, before: Squads): Scene {
  const survivors = [...ending.attacker, ...ending.defender];
  return {
    kind: 'report',
    heading: 'As the field was left',
    sentences: ['You did not fight here, so the blows stay secret until the campaign is won.'],
    bouts: [],
    before,
    squads: new Map(survivors.map(({ id, squad = [] }) => [id, squad])),
  };
}

function fightScene(record: Staged, round: RoundAccount, kind: BoutKind, before: Squads): Scene {
  const bouts = round.bouts.filter((bout) => bout.kind === kind);
  const duellists = duellistsOf(bouts.flatMap(({ duels }) => duels));
  const squads = new Map(before);
  for (const { unit, place, after } of duellists)
    squads.set(unit, squads.get(unit)?.with(place, after) ?? []);

  const tolls = BATTLE_SIDES.map((side) => {
    const own = duellists.filter((duellist) => duellist.side === side);
    return `${record.banners[side].name}: ${tellCasualties(own)}.`;
  });
  const action = kind === 'volley' ? 'the missiles fly' : `the ${record.banners[round.striking].name} strike`;
  return {
    kind,
    heading: `Round ${round.round}: ${action}`,
    sentences: [...tolls, ...tellEliminated(bouts, record)],
    bouts,
    before,
    squads,
  };
}

function tellEliminated(bouts: readonly BoutAccount[], { labelOf }: Staged): string[] {
  const labels = bouts.flatMap(({ eliminated }) => eliminated).map(labelOf);
  if (labels.length === 0) return [];
  const who = labels.length > MOST_NAMED ? `${formatWhole(labels.length)} squads` : labels.join(' and ');
  return [`${who} have nobody fit left.`];
}
