import { type Colour, colourName, type Geography, type Sighting } from '@annales/territorium';
import type { LoggedEvent } from './use-war-log';
import { unitCount } from '../phrases';

/** From the most striking to the least. */
export const OBSERVATIONS = [
  'contact',
  'capture',
  'advance',
  'found',
  'fortified',
  'left',
  'muster',
] as const;

/** One thing that a rival was seen to have done. */
export interface Observation {
  readonly kind: (typeof OBSERVATIONS)[number];
  readonly rival: Colour;
  readonly sentence: string;
}

type Known = Pick<Sighting, 'owner' | 'units' | 'fortified'>;

/** A sighting says only how a territory looks now. This remembers how it looked before, to say what changed. */
export class Lookout {
  private readonly known = new Map<string, Known>();
  private readonly own = new Set<Colour>();
  private readonly met = new Set<Colour>();

  constructor(private readonly geography: Geography) {}

  /** The sides whose dispatches it has read. */
  get sides(): ReadonlySet<Colour> {
    return this.own;
  }

  /** Takes in what the reader is told outright, so that a sighting of the same is no news. */
  learn({ type, data }: LoggedEvent): void {
    if (type === 'HomeSettled') this.own.add(data.side);
    if (type === 'UnitsMoved')
      this.known.set(data.to, { owner: data.side, units: data.units, fortified: false });
    if (type === 'BattleBegan') this.reinforce(data.from, -data.invaders);
    if (type === 'RoundFought') this.amend(data.target, { units: data.defenders });
    if (type !== 'BattleEnded') return;
    if (data.result !== 'conquered') this.reinforce(data.from, data.survivors);
    else this.known.set(data.target, { owner: data.invader, units: data.survivors, fortified: false });
  }

  /** The most striking first. */
  observe(sightings: readonly Sighting[], uncovered: boolean): Observation[] {
    const observations = sightings.flatMap((sighting) => {
      const observation = sighting.lastSeen === null ? this.compare(sighting, uncovered) : undefined;
      this.known.set(sighting.territory, sighting);
      return observation ?? [];
    });
    return observations.sort(
      (one, other) => OBSERVATIONS.indexOf(one.kind) - OBSERVATIONS.indexOf(other.kind),
    );
  }

  private compare(sighting: Sighting, uncovered: boolean): Observation | undefined {
    const { territory, owner: rival } = sighting;
    const place = this.geography.nameOf(territory);
    const before = uncovered ? undefined : this.known.get(territory);
    const former = before?.owner && !this.own.has(before.owner) ? before.owner : undefined;
    if (rival === null) {
      return former && { kind: 'left', rival: former, sentence: `${colourName(former)} left ${place}.` };
    }
    if (this.own.has(rival)) return undefined;
    if (before?.owner === rival) return changeIn(place, rival, before, sighting);

    const [name, army] = [colourName(rival), unitCount(sighting.units)];
    if (!this.met.has(rival)) {
      this.met.add(rival);
      return { kind: 'contact', rival, sentence: `${name} was first sighted, with ${army} in ${place}.` };
    }
    if (uncovered) return { kind: 'found', rival, sentence: `${name} was found in ${place}, with ${army}.` };
    if (!former) return { kind: 'advance', rival, sentence: `${name} marched into ${place} with ${army}.` };
    return { kind: 'capture', rival, sentence: `${name} took ${place} from ${colourName(former)}.` };
  }

  private reinforce(territory: string, more: number): void {
    this.amend(territory, { units: (this.known.get(territory)?.units ?? 0) + more });
  }

  private amend(territory: string, change: Partial<Known>): void {
    const known = this.known.get(territory);
    if (known) this.known.set(territory, { ...known, ...change });
  }
}

function changeIn(place: string, rival: Colour, before: Known, now: Known): Observation | undefined {
  const name = colourName(rival);
  if (now.fortified && !before.fortified) {
    return { kind: 'fortified', rival, sentence: `${name} fortified ${place}.` };
  }
  if (now.units === before.units) return undefined;
  const went = now.units > before.units ? 'grew' : 'fell';
  return { kind: 'muster', rival, sentence: `${name}’s army in ${place} ${went} to ${now.units}.` };
}
