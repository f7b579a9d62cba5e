import { type Campaign, type Province, provinceOf } from '../../campaign/campaign';
import { type Content, unitTypeOf } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import type { Judge } from '../judgement/judge';
import { memo } from '../memo';
import { sumOf } from '../sum-of';

export interface Troop {
  readonly id: string;
  readonly type: UnitType;
  readonly might: number;
  readonly needsRest: boolean;
  readonly movement: number;
  readonly home: Land;
}

/** A province as a player sizes it up. */
export interface Land {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly province: Province;
  readonly neighbours: readonly Land[];
  readonly troops: readonly Troop[];
  readonly might: number;
  /** Of the units that will be trained by its owner's next turn. */
  readonly recruits: number;
}

type Draft = { -readonly [Field in keyof Land]: Land[Field] };

/** The content, indexed: a plan looks these up thousands of times. */
interface Index {
  readonly types: ReadonlyMap<string, UnitType>;
  readonly neighbours: readonly (readonly number[])[];
}

const INDEXES = new WeakMap<Content, Index>();

function indexOf(content: Content): Index {
  return memo(INDEXES, content, () => {
    const ids = content.provinces.map(({ id }) => id);
    return {
      types: new Map(content.units.map((unit) => [unit.type, unit])),
      neighbours: content.provinces.map(({ neighbours }) => neighbours.map((id) => ids.indexOf(id))),
    };
  });
}

export function landsOf(campaign: Campaign, judge: Judge): Land[] {
  const { content, turn } = campaign;
  const index = indexOf(content);
  const typeOf = (type: string): UnitType => index.types.get(type) ?? unitTypeOf(content, type);

  const lands = content.provinces.map(({ id, name }) => {
    const province = provinceOf(campaign, id);
    const { owner, units, training } = province;
    const land: Draft = { id, name, owner, province, neighbours: [], troops: [], might: 0, recruits: 0 };
    land.troops = units.map((unit) => {
      const type = typeOf(unit.type);
      const { might, needsRest } = judge.sizeUp?.(unit, owner) ?? {
        might: judge.mightOf(type, unit.soldiers),
        needsRest: false,
      };
      return { id: unit.id, type, might, needsRest, movement: unit.movement, home: land };
    });
    land.might = mightOf(land.troops);
    land.recruits = sumOf(training, ({ type, readyOn }) =>
      readyOn <= turn + 1 ? judge.mightOf(typeOf(type), typeOf(type).soldiers) : 0,
    );
    return land;
  });
  lands.forEach((land, place) => {
    land.neighbours = index.neighbours[place]?.map((other) => lands[other] ?? land) ?? [];
  });
  return lands;
}

export function mightOf(troops: readonly Troop[]): number {
  return sumOf(troops, ({ might }) => might);
}

export function foreignNeighbours(land: Land): Land[] {
  return land.neighbours.filter(({ owner }) => owner !== land.owner);
}
