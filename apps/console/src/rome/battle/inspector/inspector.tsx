import type { BattleEvent } from '@annales/rome';
import { memo, type ReactElement, useMemo } from 'react';
import { Button } from '../../../frame/button';
import { Empty } from '../../../frame/states';
import { RawEvents } from '../../../inspector/raw-events';
import { Section } from '../../../inspector/section';
import { StrengthChart } from '../../../inspector/strength-chart';
import { useBookmark } from '../../../inspector/use-bookmark';
import { Outcome } from '../outcome/outcome';
import type { BattleRecord } from '../record';
import { accountOf, sift } from './account';
import type { Mark } from './bookmark';
import { Chapters } from './chapters';
import { filterOf, Filters } from './filters';
import { placeOf } from './place';
import { strengthsOf } from './strength';

/** Memoised, so that typing in the lab does not render a whole battle again at every key. */
export const Inspector = memo(function Inspector({
  record,
}: {
  readonly record: BattleRecord;
}): ReactElement {
  return (
    <>
      <Outcome record={record} />
      <Section title="Strength of the armies">
        <StrengthChart
          strengths={strengthsOf(record)}
          banners={record.banners}
          troops="Soldiers"
          step="engagement"
        />
      </Section>
      <Section title="Every roll">
        <Rolls record={record} />
      </Section>
    </>
  );
});

function Rolls({ record }: { readonly record: BattleRecord }): ReactElement {
  const bookmark = useBookmark<Mark>();
  const account = useMemo(() => accountOf(record), [record]);
  const happenings = account.flatMap(({ passages }) => passages.flatMap((passage) => passage.happenings));
  const filter = filterOf(bookmark, record);
  const chapters = sift(account, filter);
  const events =
    (filter.unit ?? filter.kind)
      ? chapters.flatMap(({ passages }) => passages.flatMap((passage) => passage.events))
      : record.events;
  return (
    <>
      <Filters record={record} bookmark={bookmark} kinds={new Set(happenings.map(({ kind }) => kind))} />
      {chapters.length === 0 && (
        <Empty>
          Nothing of the kind happened in this battle.
          <Button onClick={() => bookmark.set({ unit: '', kind: '' })}>Show everything</Button>
        </Empty>
      )}
      {bookmark.get('view') === 'raw' ? (
        <RawEvents<BattleEvent<object>> events={events} placeOf={placeOf} />
      ) : (
        <Chapters chapters={chapters} bookmark={bookmark} />
      )}
    </>
  );
}
