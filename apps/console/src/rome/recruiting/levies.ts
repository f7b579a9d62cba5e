import { type Campaign, type DataOf, evolve, recruitUnit, type RomeOrders } from '@annales/rome';
import type { Entry } from '../chronicle/entries';

type Recruitment = RomeOrders['RecruitUnit'];

/** A faction's recruitments that it did not cancel, oldest first. */
export function recruitmentsOf(
  faction: string,
  entries: readonly Entry[],
): (Recruitment & { turn: number })[] {
  const begun = new Map<string, DataOf<'TrainingStarted'> & { turn: number }>();
  for (const {
    event: { type, data },
    turn,
  } of entries) {
    if (type === 'TrainingStarted' && data.faction === faction)
      begun.set(data.training.id, { ...data, turn });
    if (type === 'TrainingCancelled') begun.delete(data.training.id);
  }
  return [...begun.values()].map(({ province, training, turn }) => ({ province, unit: training.type, turn }));
}

/** Last turn's recruitments that have not been repeated in this one, as far as land, gold and slots allow. */
export function levyToRepeat(campaign: Campaign, faction: string, entries: readonly Entry[]): Recruitment[] {
  const all = recruitmentsOf(faction, entries);
  const done = all.filter(({ turn }) => turn === campaign.turn);
  const levy: Recruitment[] = [];
  let after = campaign;
  for (const { province, unit } of all.filter(({ turn }) => turn === campaign.turn - 1)) {
    const twin = done.findIndex((other) => other.province === province && other.unit === unit);
    if (twin >= 0) {
      done.splice(twin, 1);
      continue;
    }
    const decision = recruitUnit(after, faction, { province, unit });
    if (!decision.ok) continue;
    after = decision.events.reduce(evolve, after);
    levy.push({ province, unit });
  }
  return levy;
}
