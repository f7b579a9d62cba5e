import { type Content, provinceName } from '../../content/content';
import { FULL_HEALTH, isServing, rankName, stateOf } from '../squads/soldier';
import type { Mention, ServiceEntry } from './entries';

export interface ServiceLine {
  readonly version: number;
  readonly turn: number;
  readonly battle: number | null;
  readonly sentence: string;
}

export interface ServiceRecord {
  readonly battles: number;
  readonly hits: number;
  readonly felled: number;
  readonly lines: readonly ServiceLine[];
}

const RESULTS = { won: 'Won', lost: 'Lost', drew: 'Drew' };

/** One soldier's story, from his squad's book. */
export function serviceRecordOf(
  content: Content,
  book: readonly ServiceEntry[],
  number: number,
): ServiceRecord {
  const record = { battles: 0, hits: 0, felled: 0, lines: [] as ServiceLine[] };
  let last: Mention | undefined;
  for (const entry of book) {
    const endsTheSquad = entry.occasion === 'captured' || entry.occasion === 'disbanded';
    const mention = endsTheSquad ? last : entry.soldiers.find((soldier) => soldier.number === number);
    if (!mention || (endsTheSquad && !isServing(mention))) continue;
    const { version, turn, battle } = entry;
    record.lines.push({ version, turn, battle, sentence: sentenceOf(content, entry, mention, last) });
    if (battle !== null) {
      record.battles++;
      record.hits += mention.hits ?? 0;
      record.felled += mention.felled ?? 0;
    }
    last = mention;
  }
  return record;
}

function sentenceOf(
  content: Content,
  { occasion, province }: ServiceEntry,
  now: Mention,
  before?: Mention,
): string {
  const place = provinceName(content, province);
  switch (occasion) {
    case 'enlisted':
      return `Enlisted in ${place}.`;
    case 'recovered':
      return `Returned to full health in ${place}.`;
    case 'captured':
      return `Taken prisoner in ${place}.`;
    case 'disbanded':
      return `Discharged in ${place}.`;
    default: {
      const promotion = before && now.rank > before.rank ? [`Made ${rankName(now.rank)}.`] : [];
      return [
        `${RESULTS[occasion]} the battle of ${place}${deedsOf(now)}.`,
        ...fateOf(now),
        ...promotion,
      ].join(' ');
    }
  }
}

function deedsOf({ hits = 0, felled = 0 }: Mention): string {
  if (hits === 0) return '';
  const blows = `, landing ${hits} ${hits === 1 ? 'blow' : 'blows'}`;
  return felled === 0 ? blows : `${blows} and felling ${felled}`;
}

function fateOf(soldier: Mention): string[] {
  const wounds =
    soldier.health < FULL_HEALTH ? [`Left with ${soldier.health} of ${FULL_HEALTH} health.`] : [];
  return { fit: wounds, hospitalised: ['Carried to hospital.'], dead: ['Killed.'], deserted: ['Deserted.'] }[
    stateOf(soldier)
  ];
}
