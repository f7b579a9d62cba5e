import type { Checked } from '@annales/engine';
import {
  type BattleSide,
  type ResolverName,
  statisticsOf,
  UNIT_DESIGNS,
  type UnitDesign,
} from '@annales/rome';
import {
  readScenario,
  type Scenario,
  type ScenarioArmy,
  type ScenarioSquad,
  type ScenarioUnit,
} from '@annales/rome/scenario';
import { type DraftSquad, draftSquad, freshSquad, writeSquad } from './squad-draft';
import { mapValues, numberIn, roughly } from './typing';

export const STATISTICS = {
  soldiers: 'Soldiers',
  meleeAttack: 'Melee',
  missileAttack: 'Missile',
  charge: 'Charge',
  armour: 'Armour',
  shield: 'Shield',
  defenceSkill: 'Skill',
  morale: 'Morale',
  speed: 'Speed',
} as const;

type Statistic = keyof typeof STATISTICS;
type Figure = Statistic | 'count';

export const STATISTIC_NAMES = Object.keys(STATISTICS) as Statistic[];

/** A scenario as it is being typed. Figures are text, so that a mistake stays on screen to be mended. */
export interface Draft extends Readonly<Record<BattleSide, DraftArmy>> {
  readonly resolver: ResolverName;
}

export interface DraftArmy {
  readonly units: readonly DraftUnit[];
  readonly lostEagles: string;
  readonly veryHighTax: boolean;
}

export interface DraftUnit extends Omit<ScenarioUnit, Figure> {
  /** Tells it from the others in its army while they come and go. */
  readonly key: number;
  readonly figures: Readonly<Record<Figure, string>>;
  /** Kept beside the figures, so that a change of rules loses neither. Absent while it is as its type makes it. */
  readonly squad?: DraftSquad;
}

/** What a resolver's armies are made of. */
export type Make = 'units' | 'squads';

export const MAKES: Readonly<Record<ResolverName, Make>> = {
  basic: 'units',
  quick: 'units',
  veterans: 'squads',
  tactical: 'units',
};

/** Lends its figures to a squad that comes from no roster, for the rules that go by whole units. */
const STAND_IN = 'peasants';

export function draftOf(scenario: Scenario): Draft {
  const armyOf = (side: BattleSide): DraftArmy =>
    scenario.resolver === 'veterans'
      ? draftArmy(scenario[side], draftFromSquad)
      : draftArmy(scenario[side], draftUnit);
  return { resolver: scenario.resolver, attacker: armyOf('attacker'), defender: armyOf('defender') };
}

function draftArmy<Unit>(
  { units, lostEagles, veryHighTax }: ScenarioArmy<Unit>,
  draft: (unit: Unit, key: number) => DraftUnit,
): DraftArmy {
  return { units: units.map(draft), lostEagles: String(lostEagles), veryHighTax };
}

function draftUnit(unit: ScenarioUnit, key: number): DraftUnit {
  const { type, name, class: unitClass, ranged, abilities, ...numbers } = unit;
  const figures = mapValues(numbers, String);
  return { key, type, name, class: unitClass, ranged, abilities, figures };
}

function draftFromSquad(squad: ScenarioSquad, key: number): DraftUnit {
  const { type, name, count } = squad;
  const design = UNIT_DESIGNS.find((candidate) => candidate.type === (type ?? STAND_IN));
  if (!design) throw new RangeError(`There is no unit type "${type ?? STAND_IN}".`);
  const unit = { ...statisticsOf(design), type, name, class: squad.class, count };
  return { ...draftUnit(unit, key), squad: draftSquad(squad) };
}

export function squadIn({ squad, type }: DraftUnit): DraftSquad {
  return squad ?? freshSquad(type);
}

export function enlist(army: DraftArmy, design: UnitDesign): DraftArmy {
  const key = Math.max(0, ...army.units.map((unit) => unit.key)) + 1;
  const unit = draftUnit({ type: design.type, count: 1, ...statisticsOf(design) }, key);
  return { ...army, units: [...army.units, unit] };
}

const WRITERS: Readonly<Record<Make, (unit: DraftUnit) => object>> = {
  units: ({ ranged, abilities, figures }) => ({ ranged, abilities, ...mapValues(figures, numberIn) }),
  squads: (unit) => ({ count: numberIn(unit.figures.count), ...writeSquad(squadIn(unit)) }),
};

export function readDraft({ resolver, attacker, defender }: Draft): Checked<Scenario> {
  const make = MAKES[resolver];
  return readScenario({ resolver, attacker: writeArmy(attacker, make), defender: writeArmy(defender, make) });
}

function writeArmy({ units, lostEagles, veryHighTax }: DraftArmy, make: Make): object {
  const written = units.map((unit) => ({
    ...(unit.type !== undefined && { type: unit.type }),
    name: unit.name,
    class: unit.class,
    ...WRITERS[make](unit),
  }));
  return { units: written, lostEagles: numberIn(lostEagles), veryHighTax };
}

export function previewOf({ figures, ...unit }: DraftUnit): ScenarioUnit {
  return { ...unit, ...mapValues(figures, roughly) };
}
