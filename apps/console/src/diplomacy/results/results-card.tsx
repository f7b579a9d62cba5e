import { phaseName, type RecentPhase } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Card } from '../desk/card';
import type { Desk } from '../desk/desk';
import styles from '../desk/desk.module.css';
import { PowerUpReport } from '../power-ups/power-up-report';
import { capturesToldTo } from './captures';
import { PhaseReport } from './phase-report';
import { isSetback, summaryOf } from './summary';

interface ResultsCardProps {
  readonly desk: Desk;
  readonly news: readonly RecentPhase[];
  readonly onClose: () => void;
}

/** What has just happened, the centres won and lost, and why the reader's own orders failed, if any did. */
export function ResultsCard({ desk: { situation, reader }, news, onClose }: ResultsCardProps): ReactElement {
  const [first] = news;
  const isOwn = ({ power }: { readonly power: string }): boolean => power === reader;
  return (
    <Card
      title={`Results of ${first ? phaseName(first.phase, situation.board) : ''}`}
      actions={
        <Button once variant="primary" size="small" onClick={onClose}>
          Continue
        </Button>
      }
    >
      <div className={styles.scrolling} tabIndex={0}>
        {news.map((phase) => (
          <div key={phase.phase}>
            <p>
              {phase !== first && <strong>{phaseName(phase.phase, situation.board)}: </strong>}
              {summaryOf(phase)}{' '}
              <strong>{capturesToldTo(reader, situation.board, phase.captures).join(' ')}</strong>
            </p>
            <PowerUpReport
              board={situation.board}
              phase={{ spent: phase.spent?.filter(isOwn), earned: phase.earned?.filter(isOwn) }}
              reader={reader}
            />
            <PhaseReport
              board={situation.board}
              phase={phase}
              reader={reader}
              only={(result) => result.unit.power === reader && isSetback(result)}
            />
          </div>
        ))}
      </div>
    </Card>
  );
}
