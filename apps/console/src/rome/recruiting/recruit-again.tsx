import { formatWhole } from '@annales/engine';
import { type RomeCommand, unitTypeOf, whyNot } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { useTable } from '../campaign/table';
import styles from './recruiting.module.css';

export function RecruitAgain({ province, unit }: { province: string; unit: string }): ReactElement {
  const { campaign, faction, orders } = useTable();
  const { name, cost } = unitTypeOf(campaign.content, unit);
  const order: RomeCommand = { type: 'RecruitUnit', data: { province, unit } };
  const obstacle = whyNot(campaign, faction, order)?.detail;
  return (
    <Button
      once
      size="small"
      className={styles.repeat}
      disabled={obstacle !== undefined || orders.busy}
      aria-description={obstacle}
      onClick={() => orders.give(order)}
    >
      <strong>More {name}</strong>{' '}
      <small>{obstacle ? `needs ${formatWhole(cost)} gold` : `${formatWhole(cost)} gold`}</small>
    </Button>
  );
}
