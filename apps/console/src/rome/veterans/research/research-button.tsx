import { counted } from '@annales/engine';
import { openAdvances } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import quill from '~icons/game-icons/quill-ink';
import { Icon } from '../../../frame/icon';
import { useTable } from '../../campaign/table';
import { researchSheet } from '../sheet-names';
import styles from './nudge.module.css';
import { studyOf } from './progress';

export function ResearchButton(): ReactElement | null {
  const { campaign, faction, privy, place } = useTable();
  if (!privy) return null;
  const study = studyOf(campaign, faction);
  const isIdle = !study && openAdvances(campaign, faction).length > 0;
  return (
    <button type="button" className={styles.button} onClick={() => place.openSheet(researchSheet())}>
      <Icon svg={quill} />
      <span>
        <strong>Research</strong>{' '}
        {study && (
          <small>
            <span className={styles.subject}>{study.advance.name}, </span>
            {counted(study.turnsLeft, 'turn')}
          </small>
        )}
        {!study && (
          <small className={isIdle ? styles.idle : undefined}>{isIdle ? 'choose one' : 'complete'}</small>
        )}
      </span>
    </button>
  );
}
