import { formatWhole } from '@annales/engine';
import {
  type Armies,
  armiesAfter,
  armiesAtStart,
  BATTLE_SIDES,
  type BattleSide,
  soldiersIn,
  tell,
  type UnitWorking,
} from '@annales/rome';
import type { BattleRecord } from '../record';
import { unitWorkingOf } from '../working';

export interface Blow {
  readonly side: BattleSide;
  readonly kind: 'melee' | 'ranged' | 'amok';
}

/** One moment of the battle screen: how things stand after an event, and what it showed. */
export interface Beat {
  /** Absent before the fighting starts. */
  readonly event?: UnitWorking['type'];
  readonly heading: string;
  readonly sentences: readonly string[];
  readonly before: Armies;
  readonly armies: Armies;
  /** The ids of the units in the skirmish. Absent while the whole armies face each other. */
  readonly pair?: Readonly<Record<BattleSide, string>>;
  /** The ids of the units that have broken in this skirmish. */
  readonly broken: readonly string[];
  readonly blows: readonly Blow[];
}

export function beatsOf(record: Pick<BattleRecord, 'battle' | 'working' | 'labelOf'>): [Beat, ...Beat[]] {
  const armies = armiesAtStart(record.battle);
  const men = (side: BattleSide): string => formatWhole(soldiersIn(armies[side]));
  let beat: Beat = {
    heading: 'The armies draw up',
    sentences: [`${men('attacker')} march against ${men('defender')}.`],
    before: armies,
    armies,
    broken: [],
    blows: [],
  };
  const beats: [Beat, ...Beat[]] = [beat];
  for (const event of unitWorkingOf(record)) {
    const { heading, happenings } = tell(event, record.labelOf);
    beat = {
      ...beat,
      event: event.type,
      heading,
      sentences: happenings.map(({ sentence }) => sentence),
      before: beat.armies,
      armies: armiesAfter(beat.armies, event),
      blows: [],
      ...actionOf(event, beat),
    };
    beats.push(beat);
  }
  return beats;
}

function actionOf({ type, data }: UnitWorking, last: Beat): Partial<Beat> {
  switch (type) {
    case 'SkirmishBegan':
      return {
        pair: { attacker: data.attacker, defender: data.defender },
        broken: [],
        sentences: [`Skirmish ${data.skirmish} begins.`],
      };
    case 'EngagementFought':
      return {
        broken: [...last.broken, ...data.breakTests.filter(({ broke }) => broke).map(({ unit }) => unit)],
        blows: data.strikes.map(({ by, amok }) => ({
          side: by === last.pair?.attacker ? 'attacker' : 'defender',
          kind: amok?.ranAmok ? 'amok' : data.kind,
        })),
      };
    case 'StrengthsWeighed':
      return { blows: BATTLE_SIDES.map((side) => ({ side, kind: 'melee' })) };
    case 'FlightAttempted':
    case 'SkirmishEnded':
      return {};
  }
}
