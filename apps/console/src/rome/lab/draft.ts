import type { Checked } from '@annales/engine';
import { type BattleSide, type ResolverName, statisticsOf, type UnitDesign } from '@annales/rome';
import { readScenario, type Scenario, type ScenarioArmy, type ScenarioUnit } from '@annales/rome/scenario';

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
}

export function draftOf({ resolver, attacker, defender }: Scenario): Draft {
  return { resolver, attacker: draftArmy(attacker), defender: draftArmy(defender) };
}

function draftArmy({ units, lostEagles, veryHighTax }: ScenarioArmy): DraftArmy {
  return { units: units.map(draftUnit), lostEagles: String(lostEagles), veryHighTax };
}

function draftUnit(unit: ScenarioUnit, key: number): DraftUnit {
  const { type, name, class: unitClass, ranged, abilities, ...numbers } = unit;
  const figures = mapFigures(numbers, String);
  return { key, type, name, class: unitClass, ranged, abilities, figures };
}

export function enlist(army: DraftArmy, design: UnitDesign): DraftArmy {
  const key = Math.max(0, ...army.units.map((unit) => unit.key)) + 1;
  const unit = draftUnit({ type: design.type, count: 1, ...statisticsOf(design) }, key);
  return { ...army, units: [...army.units, unit] };
}

export function readDraft({ resolver, attacker, defender }: Draft): Checked<Scenario> {
  return readScenario({ resolver, attacker: writeArmy(attacker), defender: writeArmy(defender) });
}

function writeArmy({ units, lostEagles, veryHighTax }: DraftArmy): object {
  const written = units.map(({ type, name, class: unitClass, ranged, abilities, figures }) => ({
    ...(type !== undefined && { type }),
    name,
    class: unitClass,
    ranged,
    abilities,
    ...mapFigures(figures, numberIn),
  }));
  return { units: written, lostEagles: numberIn(lostEagles), veryHighTax };
}

/** What is no number stays as it was typed, for the refusal to quote. */
function numberIn(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** For a card or a total, which must show something while a figure is half typed. */
export function roughly(text: string): number {
  const figure = Number(text);
  return Number.isFinite(figure) && figure > 0 ? figure : 0;
}

export function previewOf({ figures, ...unit }: DraftUnit): ScenarioUnit {
  return { ...unit, ...mapFigures(figures, roughly) };
}

function mapFigures<From, To>(figures: Record<Figure, From>, map: (figure: From) => To): Record<Figure, To> {
  const entries = Object.entries(figures).map(([name, figure]) => [name, map(figure)]);
  return Object.fromEntries(entries) as Record<Figure, To>;
}
