import type { Dice } from '@annales/engine';
import type { CampaignRules } from '../campaign/rules';
import type { Battle, BattleResult, BattleSide, Survivor, WorkingEvent } from './battle';

export type Recorder = (event: WorkingEvent) => void;

/** Two armies, drawn up once and fought any number of times. Its figures are those of the latest fight. */
export interface Field {
  /** Always from the armies as they came. Without a recorder, it writes nothing down. */
  fight(dice: Dice, record?: Recorder): BattleResult;
  readonly engagements: number;
  lossesOf(side: BattleSide): number;
  survivorsOf(side: BattleSide): Survivor[];
}

export interface Resolver {
  readonly name: string;
  /** A line for the main menu. */
  readonly description: string;
  /** Every battle has a winner, so the odds list no draw. */
  readonly neverDraws?: true;
  drawUp(battle: Battle): Field;
  readonly rules: CampaignRules;
}
