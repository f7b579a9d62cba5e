import type { Dice } from '@annales/engine';
import type { Unit } from '../board/board';
import type { Mission, Staff } from './missions';
import { Plan } from './plan';

/** A unit gives up its own best mission to support one that gains this many times as much. */
const SACRIFICE = 1.5;

/** Plans by rule of thumb, with no look ahead: the missions that gain most come first. */
export class Draft {
  private readonly ranked: readonly Mission[];

  /**
   * @param whim the most that chance adds to a mission's gain.
   * @param leaningTo adds to it too.
   */
  constructor(
    private readonly staff: Staff,
    dice: Dice,
    whim: number,
    leaningTo: (mission: Mission) => number = () => 0,
  ) {
    this.ranked = staff.missions
      .map((mission) => ({ mission, appeal: mission.gain + leaningTo(mission) + whim * dice.fraction() }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ mission }) => mission);
  }

  /** Gives a task to every free unit. One that has nowhere to go stays, and whoever was sent there thinks again. */
  complete(plan = new Plan(this.staff)): Plan {
    for (;;) {
      const free = this.staff.outlook.units.filter((unit) => plan.isFree(unit));
      const [first] = free;
      if (!first) return plan;
      const mission = this.ranked.find((next) => free.includes(next.unit) && plan.admits(next));
      if (mission) plan.undertake(mission, this.supportersFor(mission, plan));
      else plan.undertake(this.staff.stayOf(first));
    }
  }

  private supportersFor(mission: Mission, plan: Plan): Unit[] {
    const { outlook } = this.staff;
    const { origin, target, helpers, gain } = mission;
    if (origin === target) return [];
    const foes = outlook.foesBeside(target).length + (outlook.foeIn(target) ? 1 : 0);
    const isSpare = (helper: Unit): boolean => {
      const own = this.ranked.find(
        (next) => next.unit === helper && next.target !== target && plan.admits(next),
      );
      return (own?.gain ?? 0) * (outlook.foeIn(target) ? 1 : SACRIFICE) <= gain;
    };
    return helpers.filter((helper) => plan.canStay(helper) && isSpare(helper)).slice(0, foes);
  }
}
