import { counted, listed } from '@annales/engine';
import { type Campaign, yearOf } from '@annales/rome';
import {
  type Advance,
  advanceName,
  openAdvances,
  researchOf,
  veteransContentOf,
} from '@annales/rome/veterans';
import { unbroken } from '../../wording';

export type Stage = 'done' | 'under-way' | 'open' | 'locked';

export interface Progress {
  readonly stage: Stage;
  /** What the stage means for this advance, as a sentence. */
  readonly words: string;
}

export interface CurrentStudy {
  readonly advance: Advance;
  readonly turnsLeft: number;
  readonly turnsSpent: number;
  readonly due: string;
}

export function studyOf(campaign: Campaign, faction: string): CurrentStudy | undefined {
  const { study } = researchOf(campaign, faction);
  const advance = veteransContentOf(campaign.content).advances.find(({ id }) => id === study?.advance);
  if (!study || !advance) return undefined;
  const turnsLeft = study.readyOn - campaign.turn;
  return { advance, turnsLeft, turnsSpent: advance.turns - turnsLeft, due: unbroken(yearOf(study.readyOn)) };
}

export function progressOf(campaign: Campaign, faction: string, advance: Advance): Progress {
  const { advances } = researchOf(campaign, faction);
  if (advances.includes(advance.id)) return { stage: 'done', words: 'Mastered.' };
  const study = studyOf(campaign, faction);
  if (study?.advance.id === advance.id)
    return { stage: 'under-way', words: `Under way, and due in ${study.due}.` };
  if (openAdvances(campaign, faction).some(({ id }) => id === advance.id)) {
    return { stage: 'open', words: `Takes ${counted(advance.turns, 'turn')}, and no gold.` };
  }
  const missing = advance.needs.filter((need) => !advances.includes(need));
  const names = listed(missing.map((need) => advanceName(campaign.content, need)));
  return { stage: 'locked', words: `Needs ${names} first.` };
}

/** The rivals that have met an advance of this faction's in battle. */
export function witnessesOf(campaign: Campaign, faction: string, advance: string): string[] {
  return Object.entries(researchOf(campaign, faction).metBy)
    .filter(([, met]) => met.includes(advance))
    .map(([rival]) => rival);
}
