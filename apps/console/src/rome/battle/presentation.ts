import type { BattleSide } from '@annales/rome';
import type { ComponentType } from 'react';
import type { BattleRecord } from './record';

export interface RecordProps {
  readonly record: BattleRecord;
}

export interface StageProps extends RecordProps {
  /** The battle has been played out or skipped. To watch it again, the stage is mounted afresh. */
  readonly onEnd: () => void;
}

export interface LossesProps extends RecordProps {
  readonly side: BattleSide;
}

export interface Chart {
  /** At the start, and then after each step. */
  readonly strengthsOf: (record: BattleRecord) => readonly Readonly<Record<BattleSide, number>>[];
  /** What is counted, such as "Soldiers". */
  readonly troops: string;
  readonly step: string;
}

export interface Wording {
  /** What the resolver counts as its engagements, in the plural. */
  readonly engagements: string;
  /** What befell those who count as losses, such as "killed". */
  readonly lost: string;
  /** What becomes of a garrison that has lost. */
  readonly garrisonBeaten: string;
  /** Why a battle was drawn, where the usual sentence would not do. */
  readonly drawn?: string;
  /** What the odds before an invasion cannot allow for. */
  readonly caveat?: string;
}

/** All that the console must know to show one resolver's battles. */
export interface Presentation {
  /** The animated screen. */
  readonly Stage: ComponentType<StageProps>;
  /** The inspector's body: every roll, and what went into it. */
  readonly Working: ComponentType<RecordProps>;
  /** One army's part of the outcome. */
  readonly Losses: ComponentType<LossesProps>;
  readonly chart: Chart;
  readonly wording: Wording;
}
