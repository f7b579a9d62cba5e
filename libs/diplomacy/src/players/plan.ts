import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import type { Order } from '../orders/order';
import type { Mission, Staff } from './missions';

/** A unit's part in a mission, which may be its own. */
export interface Task {
  readonly unit: Unit;
  readonly mission: Mission;
  readonly order: Order;
  /** Where it means to stand afterwards. */
  readonly post: Area;
}

/**
 * One power's orders, which always fit together: no two units make for one province or meet head-on, and each
 * support or convoy is for a mission that stands. A new mission frees the units whose tasks are in its way.
 */
export class Plan {
  constructor(
    private readonly staff: Staff,
    private assigned: readonly Task[] = [],
  ) {}

  get tasks(): readonly Task[] {
    return this.assigned;
  }

  /** A unit that would only hold supports the neediest mission beside it. */
  get orders(): Order[] {
    return this.assigned.map(({ unit, order }) => {
      const needy = order.type === 'hold' ? this.neediestBeside(unit) : undefined;
      return needy ? supportOf(unit, needy) : order;
    });
  }

  copy(): Plan {
    return new Plan(this.staff, this.assigned);
  }

  taskOf(unit: Unit): Task | undefined {
    return this.assigned.find((task) => task.unit === unit);
  }

  isFree(unit: Unit): boolean {
    return this.taskOf(unit) === undefined;
  }

  /** Whether a mission can be added without changing any task, or counting on a free unit to make way. */
  admits(mission: Mission): boolean {
    const { unit, target, carriers } = mission;
    if (!this.isFree(unit) || this.isClaimed(target) || this.headOn(mission)) return false;
    const occupant = this.staff.outlook.situation.unitIn(target);
    if (occupant?.power === unit.power && occupant !== unit && this.isFree(occupant)) return false;
    return carriers.every((fleet) => this.canStay(fleet));
  }

  /** It is free, and no other unit is sent to where it stands. */
  canStay(unit: Unit): boolean {
    return this.isFree(unit) && !this.isClaimed(this.areaOf(unit));
  }

  undertake(mission: Mission, supporters: readonly Unit[] = []): void {
    const { unit, origin, target, order, carriers } = mission;
    const oncoming = this.headOn(mission);
    if (oncoming) this.cancel(oncoming);
    this.assign({ unit, mission, order, post: target });
    for (const fleet of carriers) {
      const convoy: Order = { type: 'convoy', at: fleet.at, from: origin.id, to: target.id };
      this.assign({ unit: fleet, mission, order: convoy, post: this.areaOf(fleet) });
    }
    for (const supporter of supporters) {
      const support = supportOf(supporter, mission);
      this.assign({ unit: supporter, mission, order: support, post: this.areaOf(supporter) });
    }
  }

  private assign(task: Task): void {
    for (const other of this.assigned) {
      if (other.unit === task.unit || other.post === task.post) this.cancel(other);
    }
    this.assigned = [...this.assigned, task];
  }

  /** A mission goes on without a supporter, but not without its own unit or a carrier. */
  private cancel(task: Task): void {
    const isSupport = task.order.type === 'support';
    this.assigned = this.assigned.filter((other) =>
      isSupport ? other !== task : other.mission !== task.mission,
    );
  }

  private neediestBeside(helper: Unit): Mission | undefined {
    let neediest: Mission | undefined;
    for (const { unit, mission: served } of this.assigned) {
      const mission = unit === served.unit ? served : this.staff.stayOf(unit);
      if (!mission.helpers.includes(helper)) continue;
      if (mission.need > (neediest?.need ?? 0)) neediest = mission;
    }
    return neediest;
  }

  private headOn({ origin, target }: Mission): Task | undefined {
    return this.assigned.find(
      ({ unit, mission, post }) => post === origin && unit === mission.unit && mission.origin === target,
    );
  }

  private isClaimed(area: Area): boolean {
    return this.assigned.some(({ post }) => post === area);
  }

  private areaOf({ at }: Unit): Area {
    return this.staff.outlook.situation.geography.area(at);
  }
}

function supportOf({ at }: Unit, { unit, origin, target }: Mission): Order {
  const from = unit.at;
  return origin === target ? { type: 'support', at, from } : { type: 'support', at, from, to: target.id };
}
