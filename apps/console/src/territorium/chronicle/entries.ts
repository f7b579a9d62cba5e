import { type Colour, colourName, Geography, type Sighting, type WarView } from '@annales/territorium';
import { Lookout, type Observation } from './lookout';
import { sentenceOf } from './sentences';
import type { LoggedEvent } from './use-war-log';

const MOST_OBSERVATIONS = 2;

/** An event, told. */
export interface Entry {
  readonly event: LoggedEvent;
  readonly turn: number;
  readonly sentence: string;
  /** Whom it is about. */
  readonly side?: Colour;
  /** The version at which the battle that it tells of began. */
  readonly battle?: number;
  /** All that a sighting showed, of which the sentence may tell only the first. */
  readonly observations?: readonly Observation[];
}

type Words = Omit<Entry, 'event' | 'turn'>;

/** Tells a log from its start. Whoever sees every side needs no sightings, and leaves the rounds to the inspector. */
export function entriesOf(events: readonly LoggedEvent[], war: Pick<WarView, 'map' | 'seats'>): Entry[] {
  const geography = Geography.of(war.map);
  const lookout = new Lookout(geography);
  const entries: Entry[] = [];
  let turn = 1;
  let battle: number | undefined;

  for (const event of events) {
    if (event.type === 'TurnBegan') turn = event.data.turn;
    if (event.type === 'BattleBegan') battle = event.version;
    lookout.learn(event);
    const isSighting = event.type === 'LandUncovered' || event.type === 'ChangesSighted';
    if ((isSighting || event.type === 'RoundFought') && lookout.sides.size === war.seats.length) continue;

    const words = isSighting ? tellSightings(event, lookout, geography) : tellDeed(event, geography, battle);
    if (words) entries.push({ event, turn, ...words });
  }
  return entries;
}

function tellDeed(event: LoggedEvent, geography: Geography, battle: number | undefined): Words | undefined {
  const sentence = sentenceOf(event, geography);
  if (sentence === undefined) return undefined;
  const { type, data } = event;
  if (type === 'BattleBegan') return { sentence, battle, side: data.invader };
  if (type === 'RoundFought') return { sentence, battle, side: data[data.winner] };
  if (type !== 'BattleEnded') return { sentence, side: 'side' in data ? data.side : undefined };
  return { sentence, battle, side: data.result === 'conquered' ? data.invader : data.defender };
}

type SightingEvent = Extract<LoggedEvent, { type: 'LandUncovered' | 'ChangesSighted' }>;

function tellSightings(
  { type, data }: SightingEvent,
  lookout: Lookout,
  geography: Geography,
): Words | undefined {
  const { side, sightings } = data;
  const observations = lookout.observe(sightings, type === 'LandUncovered');
  const [first] = observations;
  if (first) return { sentence: sumUp(observations), side: first.rival, observations };
  if (type === 'LandUncovered') {
    return { sentence: `${colourName(side)} found nobody in ${placesOf(sightings, geography)}.`, side };
  }
  const lost = sightings.filter(({ lastSeen }) => lastSeen !== null);
  if (lost.length === 0) return undefined;
  return { sentence: `${colourName(side)} lost sight of ${placesOf(lost, geography)}.`, side };
}

function sumUp(observations: readonly Observation[]): string {
  const told = observations.slice(0, MOST_OBSERVATIONS).map(({ sentence }) => sentence);
  const rest = observations.length - told.length;
  if (rest > 0) told.push(rest === 1 ? 'There was 1 more sighting.' : `There were ${rest} more sightings.`);
  return told.join(' ');
}

function placesOf(sightings: readonly Sighting[], geography: Geography): string {
  if (sightings.length > 2) return `${sightings.length} territories`;
  return sightings.map(({ territory }) => geography.nameOf(territory)).join(' and ');
}
