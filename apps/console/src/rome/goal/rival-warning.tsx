import { rivalsCloseToVictory } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { percent, theFaction } from '../wording';
import styles from './rival-warning.module.css';

export function RivalWarning(): ReactElement {
  const { campaign, faction, place } = useTable();
  const [rival] = rivalsCloseToVictory(campaign, faction);
  return (
    <div role="status" className={styles.place}>
      {rival && (
        <button type="button" className={styles.warning} onClick={() => place.openLedger('goal')}>
          <Roundel faction={rival.faction} />
          Beware {theFaction(campaign.content, rival.faction)}: {percent(rival.progress)} of the way to
          victory
        </button>
      )}
    </div>
  );
}
