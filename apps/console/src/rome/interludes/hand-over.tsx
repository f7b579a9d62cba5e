import { factionName, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Flourish } from '../../frame/page';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { theFaction, unbroken } from '../wording';
import styles from './interludes.module.css';

export function HandOver({ onReady }: { readonly onReady: () => void }): ReactElement {
  const { campaign, faction } = useTable();
  const ready = (
    <Button once variant="primary" size="large" onClick={onReady}>
      Take command
    </Button>
  );
  return (
    <Dialog
      crest={<Roundel faction={faction} size={96} />}
      title={factionName(campaign.content, faction)}
      actions={ready}
    >
      <Flourish />
      <p className={styles.words}>
        It is {unbroken(yearOf(campaign.turn))}. Hand over to whoever leads{' '}
        {theFaction(campaign.content, faction)}.
      </p>
    </Dialog>
  );
}
