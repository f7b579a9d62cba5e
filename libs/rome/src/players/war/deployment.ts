import { bestOf } from '@annales/engine';
import { STEP_COST } from '../../movement/movement-points';
import { memo } from '../memo';
import { type Land, mightOf, type Troop } from '../survey/lands';
import type { Survey } from '../survey/survey';
import type { Post } from './posts';

const LONGEST_MARCH = 3;
/** Well short of the size at which battles run to the limit. Only an invasion that needs more gets more. */
const LARGEST_GARRISON = 36;
/** A post that cannot be given this share of its need at once would only feed the enemy. */
const ENOUGH = 0.85;
/** Troops leave a post only for one that is this much better, or they would march to and fro. */
const INERTIA = 1.5;

export function strideOf({ movement, needsRest }: Troop): number {
  return needsRest ? 0 : Math.floor(movement / STEP_COST);
}

/** Shares out the troops that can still move among the posts. */
export class Deployment {
  readonly assigned = new Map<Post, Troop[]>();
  private readonly free = new Set<Troop>();
  private readonly garrisons = new Map<Land, Troop[]>();
  private readonly covered = new Set<Land>();

  constructor(
    private readonly survey: Survey,
    private readonly posts: readonly Post[],
  ) {
    for (const { troops } of survey.own.lands) {
      for (const troop of troops) if (strideOf(troop) > 0) this.free.add(troop);
    }
    for (const post of posts) if (this.free.size > 0) this.fillAtOnce(post);
    for (const land of survey.own.lands) this.sendOn(land.troops.filter((troop) => this.free.has(troop)));
  }

  /** The might that a province will have once the marches are made. */
  garrisonOf(land: Land): number {
    return mightOf(this.heldAt(land));
  }

  private fillAtOnce(post: Post): void {
    if (post.target && this.covered.has(post.target)) return;
    const called: Troop[] = [];
    let might = mightOf(this.heldAt(post.land));
    for (const [land, steps] of this.survey.roads.stepsWithin(post.land, LONGEST_MARCH)) {
      for (const troop of land.troops) {
        if (might >= post.need || !this.free.has(troop) || strideOf(troop) < steps) continue;
        called.push(troop);
        might += troop.might;
      }
    }
    if (might < ENOUGH * post.need || (!post.target && called.length > LARGEST_GARRISON)) return;
    if (post.target) this.covered.add(post.target);
    this.assign(called, post);
  }

  /** Troops that no post could use this turn set out for the one that will want them most. */
  private sendOn(troops: readonly Troop[]): void {
    const home = troops[0]?.home;
    if (!home) return;
    const offensives = this.posts.filter(({ target }) => target !== undefined);
    const post = bestOf(offensives, (candidate) => this.pull(candidate, home, troops.length));
    if (post) this.assign(troops, post);
  }

  private pull(post: Post, home: Land, units: number): number {
    const steps = this.survey.roads.stepsTo(post.land).get(home);
    if (steps === undefined) return -Infinity;
    const present = this.heldAt(post.land);
    const manned = mightOf(present) / post.need;
    if (steps > 0 && manned >= 1 && present.length + units > LARGEST_GARRISON) return -Infinity;
    const wanted = manned < 1 ? 1 + manned : 1 / (1 + manned);
    return (post.urgency * wanted * (steps === 0 ? INERTIA : 1)) / (3 + steps);
  }

  private heldAt(land: Land): Troop[] {
    return memo(this.garrisons, land, () => land.troops.filter((troop) => strideOf(troop) === 0));
  }

  private assign(troops: readonly Troop[], post: Post): void {
    memo(this.assigned, post, () => []).push(...troops);
    this.heldAt(post.land).push(...troops);
    for (const troop of troops) this.free.delete(troop);
  }
}
