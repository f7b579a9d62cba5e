import type { Dice } from '@annales/engine';
import type { Province } from '../campaign/campaign';
import type { Course } from '../campaign/course';
import type { Battle, BattleEnding, BattleResult, BattleSide, Survivor, WorkingEvent } from './battle';

export type Recorder = (event: WorkingEvent) => void;

/** Two armies, drawn up once and fought any number of times. Its figures are those of the latest fight. */
export interface Field {
  /** Always from the armies as they came. Without a recorder, it writes nothing down. */
  fight(dice: Dice, record?: Recorder): BattleResult;
  readonly engagements: number;
  lossesOf(side: BattleSide): number;
  survivorsOf(side: BattleSide): Survivor[];
}

export interface Invasion {
  readonly faction: string;
  readonly from: string;
  /** As it was before the invasion. */
  readonly target: Province;
  /** Absent where an empty province fell. */
  readonly ending?: BattleEnding;
}

export interface Resolver {
  readonly name: string;
  /** A line for the main menu. */
  readonly description: string;
  drawUp(battle: Battle): Field;
  /** Any campaign rules of its own, applied once the province has fallen or held. */
  aftermath?(course: Course, invasion: Invasion): void;
}
