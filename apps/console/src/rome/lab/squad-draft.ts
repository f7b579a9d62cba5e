import type { ScenarioSquad } from '@annales/rome/scenario';
import {
  ARMS_LENGTH,
  type Condition,
  isServing,
  RECRUIT,
  SQUAD_SIZE,
  squadDesignOf,
} from '@annales/rome/veterans';
import type { BattleStatistic } from '../battle/veterans/statistics';
import { mapValues, numberIn, roughly } from './typing';

export type DraftSoldier = Readonly<Record<keyof Condition, string>>;

/** A unit as the Veterans rules see it, while it is being typed. */
export interface DraftSquad {
  readonly statistics: Readonly<Record<BattleStatistic, string>>;
  readonly soldiers: string;
  /** Always ten, so that none is forgotten while `soldiers` is retyped. */
  readonly men: readonly DraftSoldier[];
}

type Described = Pick<ScenarioSquad, BattleStatistic | 'squad'>;

/** For a unit that comes from no roster. */
const PLAIN = { attack: 1, defence: 1, range: ARMS_LENGTH, power: 1 };

export function draftSquad({ attack, defence, range, power, squad }: Described): DraftSquad {
  return {
    statistics: mapValues({ attack, defence, range, power }, String),
    soldiers: String(squad.length),
    men: Array.from({ length: SQUAD_SIZE }, (_, place) => mapValues(squad[place] ?? RECRUIT, String)),
  };
}

export function freshSquad(type?: string): DraftSquad {
  const statistics = type === undefined ? PLAIN : squadDesignOf(type).statistics;
  return draftSquad({ ...statistics, squad: Array<Condition>(SQUAD_SIZE).fill(RECRUIT) });
}

/** Those who take the field. */
export function menOf({ soldiers, men }: DraftSquad): DraftSoldier[] {
  return men.slice(0, roughly(soldiers));
}

export function previewMen(squad: DraftSquad): Condition[] {
  return menOf(squad).map((man) => mapValues(man, roughly));
}

/** The dead and the deserters have places in a squad, but are not of its strength. */
export function servingIn(squad: DraftSquad): number {
  return previewMen(squad).filter(isServing).length;
}

export function writeSquad(squad: DraftSquad): object {
  return {
    ...mapValues(squad.statistics, numberIn),
    soldiers: numberIn(squad.soldiers),
    squad: menOf(squad).map((man) => mapValues(man, numberIn)),
  };
}

/** What all the men have in common. A figure in which they differ is left out. */
export function commonTo(men: readonly DraftSoldier[]): Partial<DraftSoldier> {
  const shared = Object.entries(men[0] ?? {}).filter(([figure, value]) =>
    men.every((man) => man[figure as keyof DraftSoldier] === value),
  );
  return Object.fromEntries(shared);
}
