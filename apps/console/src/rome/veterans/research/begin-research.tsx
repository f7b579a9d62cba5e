import { counted } from '@annales/engine';
import { type RomeCommand, whyNot } from '@annales/rome';
import type { Advance } from '@annales/rome/veterans';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { Note } from '../../../frame/section';
import { Refusal } from '../../../frame/states';
import { useTable } from '../../campaign/table';
import { type CurrentStudy, type Stage, studyOf } from './progress';

function lossOf({ advance, turnsSpent, due }: CurrentStudy): string {
  const loss =
    turnsSpent > 0
      ? `Dropping it throws away ${counted(turnsSpent, 'turn')} of work.`
      : 'You have spent no time on it yet.';
  return `Only one advance can be researched at a time, and ${advance.name} is due in ${due}. ${loss}`;
}

/** The button stays once its study is under way, so that the keyboard keeps its place. */
export function BeginResearch({ advance, stage }: { advance: Advance; stage: Stage }): ReactElement | null {
  const { campaign, faction, inCommand, orders } = useTable();
  const [asking, setAsking] = useState(false);
  if (stage === 'done') return null;
  const study = studyOf(campaign, faction);
  const order: RomeCommand = { type: 'ResearchAdvance', data: { advance: advance.id } };
  const obstacle = inCommand ? whyNot(campaign, faction, order)?.detail : 'You can choose on your turn.';

  function begin(): void {
    setAsking(false);
    orders.give(order);
  }

  const actions = (
    <>
      <Button once onClick={() => setAsking(false)}>
        Keep at it
      </Button>
      <Button once variant="primary" onClick={begin}>
        Drop it
      </Button>
    </>
  );
  return (
    <>
      <Button
        once
        variant="primary"
        disabled={obstacle !== undefined}
        aria-description={obstacle}
        onClick={study ? () => setAsking(true) : begin}
      >
        {stage === 'under-way' ? 'Researching' : 'Research'} {advance.name}
      </Button>
      {!inCommand && stage === 'open' && <Note>{obstacle}</Note>}
      <Refusal>{orders.refusalOf('ResearchAdvance')}</Refusal>
      {asking && study && (
        <Dialog title={`Drop ${study.advance.name}?`} onClose={() => setAsking(false)} actions={actions}>
          {lossOf(study)}
        </Dialog>
      )}
    </>
  );
}
