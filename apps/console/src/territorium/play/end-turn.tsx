import { colourName } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import { Refusal } from '../../frame/states';
import { Unseen } from '../../frame/visually-hidden';
import { retireHint } from '../../play/hint';
import { replayPath } from '../../replay/paths';
import { ColourEmblem } from '../map';
import { useTable } from './table';
import { useLetter } from './use-letter';

export function EndTurn(): ReactElement {
  const { game, view, side, watching, inCommand, orders } = useTable();
  useLetter('e', inCommand ? endTurn : undefined);

  function endTurn(): void {
    if (view.turn > 1) retireHint('war-training');
    orders.give({ type: 'EndTurn', data: {} });
  }

  if (watching || view.winner) return <ButtonLink to={replayPath(game.id, 1)}>Replay</ButtonLink>;
  const waiting = view.active !== side;
  return (
    <>
      <Button
        once
        variant="primary"
        title="End turn (E)"
        aria-keyshortcuts="E"
        disabled={!inCommand}
        onClick={endTurn}
      >
        {waiting && <ColourEmblem side={view.active} size={20} />}
        {waiting ? 'Waiting…' : 'End turn'}
        {waiting && <Unseen>for {colourName(view.active)}</Unseen>}
      </Button>
      <Refusal>{orders.refusalOf('EndTurn')}</Refusal>
    </>
  );
}
