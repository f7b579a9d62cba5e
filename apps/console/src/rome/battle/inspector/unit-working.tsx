import type { BattleEvent, HappeningKind } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import { RawEvents } from '../../../inspector/raw-events';
import { Section } from '../../../inspector/section';
import { useBookmark } from '../../../inspector/use-bookmark';
import type { RecordProps } from '../presentation';
import { accountOf, sift } from './account';
import type { Mark } from './bookmark';
import { Chapters } from './chapters';
import { filterOf, Filters, type Kinds, NothingFound } from './filters';
import { placeOf } from './place';

const KINDS: Kinds<HappeningKind> = [
  ['strike', 'Casualties'],
  ['closing', 'Closing to melee'],
  ['held', 'Units that held'],
  ['broke', 'Units that broke'],
  ['escaped', 'Escapes'],
  ['caught', 'Caught in flight'],
  ['amok', 'Amok rolls'],
  ['weighing', 'Weighing of armies'],
];

export function UnitWorking({ record }: RecordProps): ReactElement {
  const bookmark = useBookmark<Mark>();
  const account = useMemo(() => accountOf(record), [record]);
  const happenings = account.flatMap(({ passages }) => passages.flatMap((passage) => passage.happenings));
  const held = new Set(happenings.map(({ kind }) => kind));
  const filter = filterOf(bookmark, record, KINDS);
  const chapters = sift(account, filter);
  const events =
    (filter.unit ?? filter.kind)
      ? chapters.flatMap(({ passages }) => passages.flatMap((passage) => passage.events))
      : record.events;
  return (
    <Section title="Every roll">
      <Filters
        record={record}
        bookmark={bookmark}
        filter={filter}
        noun="Unit"
        kinds={KINDS.filter(([kind]) => held.has(kind) || kind === filter.kind)}
      />
      {chapters.length === 0 && <NothingFound bookmark={bookmark} />}
      {bookmark.get('view') === 'raw' ? (
        <RawEvents<BattleEvent<object>> events={events} placeOf={placeOf} />
      ) : (
        <Chapters chapters={chapters} bookmark={bookmark} />
      )}
    </Section>
  );
}
