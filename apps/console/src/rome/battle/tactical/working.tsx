import type { BattleEvent } from '@annales/rome';
import { gridEventsOf } from '@annales/rome/tactical';
import { type ReactElement, useMemo } from 'react';
import { FieldViewer, useVantage } from '../../../arena/field';
import { RawEvents } from '../../../inspector/raw-events';
import { Section } from '../../../inspector/section';
import { placeOf } from '../inspector/place';
import type { RecordProps } from '../presentation';
import { verdictOf } from './caption';
import { gridOf } from './grid';
import { looksOf } from './looks';
import { OrderOfBattle } from './order-of-battle';
import styles from './working.module.css';

export function Working({ record }: RecordProps): ReactElement {
  return (
    <>
      <Section title="Every roll">
        <Viewer record={record} />
      </Section>
      <Section title="The record">
        <RawEvents<BattleEvent<object>> events={record.events} placeOf={placeOf} />
      </Section>
    </>
  );
}

function Viewer({ record }: RecordProps): ReactElement {
  const grid = gridOf(record);
  const events = useMemo(() => gridEventsOf(grid), [grid]);
  const looks = useMemo(() => looksOf(record), [record]);
  const vantage = useVantage();
  // It opens at the end, where a figure has all its rolls to show, and so does not play unseen down the page.
  const round = vantage.round ?? grid.rounds.length;
  return (
    <div className={styles.viewer}>
      <FieldViewer events={events} looks={looks} verdict={verdictOf(record)} vantage={{ ...vantage, round }}>
        <OrderOfBattle record={record} onFollow={(soldier) => vantage.set({ soldier })} />
      </FieldViewer>
    </div>
  );
}
