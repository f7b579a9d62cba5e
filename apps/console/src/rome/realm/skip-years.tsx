import { MOST_YEARS_SKIPPED } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { useTable } from '../campaign/table';
import styles from './realm.module.css';

const SPANS = [5, 20, MOST_YEARS_SKIPPED];

export function SkipYears(): ReactElement {
  const { campaign, orders } = useTable();
  return (
    <Section title="Skip years">
      <Note>
        No rival is in play, so you may let the years pass.{' '}
        {!campaign.playingOn && 'They stop as soon as the goal is met.'}
      </Note>
      <div className={styles.spans}>
        {SPANS.map((years) => (
          <Button
            key={years}
            once
            size="small"
            disabled={orders.busy}
            onClick={() => orders.give({ type: 'SkipYears', data: { years } })}
          >
            {years} years
          </Button>
        ))}
      </div>
      <Refusal>{orders.refusalOf('SkipYears')}</Refusal>
    </Section>
  );
}
