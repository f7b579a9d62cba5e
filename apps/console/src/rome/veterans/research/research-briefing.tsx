import { openAdvances } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Note, Section } from '../../../frame/section';
import { useTable } from '../../campaign/table';
import { researchSheet } from '../sheet-names';
import { effectOf } from '../wording';
import styles from './nudge.module.css';
import { studyOf } from './progress';

export function ResearchBriefing(): ReactElement | null {
  const { campaign, faction, privy, place } = useTable();
  if (!privy || openAdvances(campaign, faction).length === 0) return null;
  const study = studyOf(campaign, faction);
  return (
    <Section title="Research">
      {study ? (
        <Note>
          {study.advance.name} is due in {study.due}: {effectOf(study.advance)}.
        </Note>
      ) : (
        <div className={styles.nudge}>
          <p>Your scholars are idle. Research costs time, but no gold.</p>
          <Button
            size="small"
            aria-label="Choose an advance"
            onClick={() => place.openSheet(researchSheet())}
          >
            Choose
          </Button>
        </div>
      )}
    </Section>
  );
}
