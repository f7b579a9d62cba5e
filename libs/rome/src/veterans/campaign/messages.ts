import type { MessageOf } from '@annales/engine';
import type { Soldier } from '../squads/soldier';
import type { Study } from './state';

export interface VeteransOrders {
  BuildBarracks: { readonly province: string };
  /** Whatever was being researched is dropped, with the turns spent on it. */
  ResearchAdvance: { readonly advance: string };
}

export type VeteransCommand = MessageOf<VeteransOrders>;

interface InProvince {
  readonly faction: string;
  readonly province: string;
}

interface VeteransEventData {
  BarracksBuilt: InProvince & { readonly cost: number };
  /** Lists the squads that healed, as they now stand. All the faction's squads begin a new rest. */
  SquadsRested: {
    readonly faction: string;
    readonly squads: readonly {
      readonly id: string;
      readonly province: string;
      readonly squad: readonly Soldier[];
    }[];
  };
  /** `place` counts from 0. */
  GapFilled: InProvince & { readonly unit: string; readonly place: number; readonly soldier: Soldier };
  /** This turn's movement points, for the units that have more or fewer than their type. */
  PacesSet: {
    readonly faction: string;
    readonly paces: readonly { readonly id: string; readonly movement: number }[];
  };
  SquadsFellBack: InProvince & { readonly to: string; readonly squads: readonly string[] };
  SquadsCaptured: InProvince & { readonly squads: readonly string[] };

  ResearchBegan: { readonly faction: string } & Study;
  AdvanceMade: { readonly faction: string; readonly advance: string };
  /** `by` has met these advances of `faction` in battle for the first time. */
  AdvancesMet: { readonly faction: string; readonly by: string; readonly advances: readonly string[] };
}

export type VeteransEvent = MessageOf<VeteransEventData>;
