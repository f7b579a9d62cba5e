import { BATTLE_SIDES, formatWhole } from '@annales/rome';
import {
  type BoutAccount,
  type BoutKind,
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

type Staged = Pick<BattleRecord, 'battle' | 'working' | 'withheld' | 'ending' | 'banners' | 'labelOf'>;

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

function musterScene({ battle }: Staged): Scene {
  const squads = squadsAtStart(battle);
  const [attackers, defenders] = [fitIn(battle.attacker, squads), fitIn(battle.defender, squads)];
  return {
    kind: 'muster',
    heading: 'The squads draw up',
    sentences: [`${formatWhole(attackers)} fit to fight, against ${formatWhole(defenders)}.`],
    bouts: [],
    before: squads,
    squads,
  };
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
