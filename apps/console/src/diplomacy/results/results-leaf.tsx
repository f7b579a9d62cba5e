import { phaseName } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Empty } from '../../frame/states';
import type { Desk } from '../desk/desk';
import { PowerUpReport } from '../power-ups/power-up-report';
import { capturesInWords } from './captures';
import { PhaseReport } from './phase-report';
import { summaryOf } from './summary';

interface ResultsLeafProps {
  readonly desk: Desk;
  readonly onPoint: (province: string) => void;
}

export function ResultsLeaf({
  desk: { situation, recent, reader },
  onPoint,
}: ResultsLeafProps): ReactElement {
  if (recent.length === 0) return <Empty>No orders have been carried out yet.</Empty>;
  return (
    <>
      {recent.toReversed().map((phase) => (
        <Section key={phase.phase} title={phaseName(phase.phase, situation.board)} level={2}>
          <Note>{[summaryOf(phase), ...capturesInWords(situation.board, phase.captures)].join(' ')}</Note>
          <PowerUpReport board={situation.board} phase={phase} reader={reader} />
          <PhaseReport board={situation.board} phase={phase} reader={reader} onPoint={onPoint} />
        </Section>
      ))}
    </>
  );
}
