import { factionName, isOver } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Refusal } from '../../frame/states';
import { Unseen } from '../../frame/visually-hidden';
import { retireHint } from '../../play/hint';
import { useSetting } from '../../session/settings';
import { Roundel } from '../heraldry';
import { unspentOf } from '../recruiting/unspent';
import { UnspentDialog, unspentWarningIn } from '../recruiting/unspent-dialog';
import { useTable } from './table';

export function EndTurn(): ReactElement {
  const { game, campaign, faction, inCommand, orders, place } = useTable();
  const [warns] = useSetting('unspent-warning');
  const [warnsHere] = useSetting(unspentWarningIn(game.id, faction));
  const [asking, setAsking] = useState(false);
  const unspent = warns && warnsHere && inCommand ? unspentOf(campaign, faction) : undefined;

  function endTurn(): void {
    setAsking(false);
    place.select(undefined);
    retireHint('end-turn');
    orders.give({ type: 'EndTurn', data: {} });
  }

  const waiting = !inCommand && !isOver(campaign);
  return (
    <>
      <Button
        once
        variant="primary"
        disabled={!inCommand}
        onClick={unspent ? () => setAsking(true) : endTurn}
      >
        {waiting && <Roundel faction={campaign.active} />}
        {waiting ? 'Waiting…' : 'End turn'}
        {waiting && <Unseen>for {factionName(campaign.content, campaign.active)}</Unseen>}
      </Button>
      {asking && unspent && (
        <UnspentDialog unspent={unspent} onEnd={endTurn} onClose={() => setAsking(false)} />
      )}
      <Refusal>{orders.refusalOf('EndTurn')}</Refusal>
    </>
  );
}
