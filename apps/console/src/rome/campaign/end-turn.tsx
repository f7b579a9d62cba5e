import { factionName, isOver } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Refusal } from '../../frame/states';
import { Unseen } from '../../frame/visually-hidden';
import { retireHint } from '../../play/hint';
import { Roundel } from '../heraldry';
import { useTable } from './table';

export function EndTurn(): ReactElement {
  const { campaign, inCommand, orders, place } = useTable();

  function endTurn(): void {
    place.select(undefined);
    retireHint('end-turn');
    orders.give({ type: 'EndTurn', data: {} });
  }

  const waiting = !inCommand && !isOver(campaign);
  return (
    <>
      <Button once variant="primary" disabled={!inCommand} onClick={endTurn}>
        {waiting && <Roundel faction={campaign.active} />}
        {waiting ? 'Waiting…' : 'End turn'}
        {waiting && <Unseen>for {factionName(campaign.content, campaign.active)}</Unseen>}
      </Button>
      <Refusal>{orders.refusalOf('EndTurn')}</Refusal>
    </>
  );
}
