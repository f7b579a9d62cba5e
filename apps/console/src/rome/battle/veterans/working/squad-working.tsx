import type { BattleEvent } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import { RawEvents } from '../../../../inspector/raw-events';
import { Section } from '../../../../inspector/section';
import { useBookmark } from '../../../../inspector/use-bookmark';
import type { Mark } from '../../inspector/bookmark';
import { filterOf, Filters, type Kinds, NothingFound } from '../../inspector/filters';
import { placeOf } from '../../inspector/place';
import type { RecordProps } from '../../presentation';
import { roundsOf } from '../rounds';
import { RollCall } from './roll-call';
import { RoundList } from './round-list';
import { type DuelKind, sift } from './sift';
import { trailOf } from './trail';

const KINDS: Kinds<DuelKind> = [
  ['volley', 'Shots'],
  ['clash', 'Hand to hand'],
  ['wounded', 'Wounds'],
  ['shaken', 'Morale shaken'],
  ['hospitalised', 'Sent to hospital'],
  ['dead', 'Deaths'],
  ['deserted', 'Desertions'],
];

export function SquadWorking({ record }: RecordProps): ReactElement {
  return (
    <>
      <Section title="The roll call">
        <RollCall record={record} />
      </Section>
      {record.withheld ? (
        <Section title="The report">
          <RawEvents<BattleEvent<object>> events={record.events} placeOf={placeOf} />
        </Section>
      ) : (
        <Section title="Every duel">
          <Duels record={record} />
        </Section>
      )}
    </>
  );
}

function Duels({ record }: RecordProps): ReactElement {
  const bookmark = useBookmark<Mark>();
  const { unit, kind } = filterOf(bookmark, record, KINDS);
  const rounds = useMemo(() => sift(roundsOf(record), { unit, kind }), [record, unit, kind]);
  const kept = new Set(rounds.map(({ round }) => round.round));
  const events =
    (unit ?? kind)
      ? record.working.filter(({ type, data }) => type === 'RoundFought' && kept.has(data.round))
      : record.events;
  const mark = bookmark.get('engagement');
  const reader = {
    mark,
    trail: trailOf(mark, rounds),
    onMark: (engagement: string) => bookmark.set({ engagement }),
  };
  return (
    <>
      <Filters record={record} bookmark={bookmark} filter={{ unit, kind }} noun="Squad" kinds={KINDS} />
      {rounds.length === 0 && <NothingFound bookmark={bookmark} />}
      {bookmark.get('view') === 'raw' ? (
        <RawEvents<BattleEvent<object>> events={events} placeOf={placeOf} />
      ) : (
        <RoundList rounds={rounds} record={record} reader={reader} />
      )}
    </>
  );
}
