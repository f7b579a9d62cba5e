import { counted, formatWhole } from '@annales/engine';
import { unitTypeOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { useTable } from '../campaign/table';
import { levyToRepeat } from './levies';
import styles from './recruiting.module.css';

export function RepeatLevy({ onOrdered }: { readonly onOrdered?: () => void }): ReactElement | null {
  const { campaign, faction, entries, orders } = useTable();
  const levy = levyToRepeat(campaign, faction, entries);
  if (levy.length === 0) return null;
  const cost = levy.reduce((gold, { unit }) => gold + unitTypeOf(campaign.content, unit).cost, 0);

  function repeat(): void {
    orders.giveAll(levy.map((data) => ({ type: 'RecruitUnit', data })));
    onOrdered?.();
  }

  return (
    <Button once className={styles.repeat} disabled={orders.busy} onClick={repeat}>
      <strong>Repeat last turn’s recruitment</strong>{' '}
      <small>
        {counted(levy.length, 'unit')} for {formatWhole(cost)} gold
      </small>
    </Button>
  );
}
