import { type Happening, type HappeningKind, tell, type UnitWorking } from '@annales/rome';
import type { BattleRecord } from '../record';
import { unitWorkingOf } from '../working';

/** An engagement, with the attempt to flee that followed it. */
export interface Passage {
  readonly engagement: number;
  readonly heading: string;
  readonly happenings: readonly Happening[];
  readonly events: readonly UnitWorking[];
}

/** A skirmish; or the whole battle, under a resolver that has none. */
export interface Chapter {
  readonly skirmish?: number;
  readonly heading: string;
  /** The ids of the units that faced each other. */
  readonly units: readonly string[];
  readonly passages: readonly Passage[];
  readonly ending?: string;
}

export interface Filter<Kind = HappeningKind> {
  readonly unit?: string;
  readonly kind?: Kind;
}

type Told = Pick<BattleRecord, 'battle' | 'working' | 'labelOf'>;

export function accountOf(record: Told): Chapter[] {
  return splitBefore(unitWorkingOf(record), ({ type }) => type === 'SkirmishBegan').map((events) =>
    chapterOf(events, record),
  );
}

type Run = [UnitWorking, ...UnitWorking[]];

function splitBefore(events: readonly UnitWorking[], opens: (event: UnitWorking) => boolean): Run[] {
  const runs: Run[] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && !opens(event)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function chapterOf(events: Run, { battle, labelOf }: Told): Chapter {
  const [first] = events;
  const fighting = events.filter(({ type }) => type !== 'SkirmishBegan' && type !== 'SkirmishEnded');
  const passages = splitBefore(fighting, ({ type }) => type !== 'FlightAttempted').map((run) => ({
    engagement: run[0].type === 'EngagementFought' ? run[0].data.engagement : 1,
    heading: tell(run[0], labelOf).heading,
    happenings: run.flatMap((event) => tell(event, labelOf).happenings),
    events: run,
  }));
  if (first.type !== 'SkirmishBegan') {
    const units = [...battle.attacker.units, ...battle.defender.units].map(({ id }) => id);
    return { heading: 'Army against army', units, passages };
  }
  const parting = events.find(({ type }) => type === 'SkirmishEnded');
  return {
    skirmish: first.data.skirmish,
    heading: tell(first, labelOf).heading,
    units: [first.data.attacker, first.data.defender],
    passages,
    ending: parting && tell(parting, labelOf).heading,
  };
}

/** Keeps the happenings that match, and the engagements and skirmishes that still hold any. */
export function sift(chapters: readonly Chapter[], filter: Filter): Chapter[] {
  return chapters
    .map((chapter) => {
      const passages = chapter.passages.map((passage) => ({
        ...passage,
        happenings: passage.happenings.filter((happening) => matches(happening, chapter, filter)),
      }));
      return { ...chapter, passages: passages.filter(({ happenings }) => happenings.length > 0) };
    })
    .filter(({ passages }) => passages.length > 0);
}

function matches(happening: Happening, chapter: Chapter, { unit, kind }: Filter): boolean {
  const concerned = happening.units.length > 0 ? happening.units : chapter.units;
  return (kind === undefined || happening.kind === kind) && (unit === undefined || concerned.includes(unit));
}
