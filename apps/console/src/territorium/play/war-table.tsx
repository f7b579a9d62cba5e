import type { GameDetail } from '@annales/client';
import {
  type Colour,
  colourName,
  type March,
  type TerritoriumCommand,
  type WarView,
} from '@annales/territorium';
import { type ReactElement, useMemo, useState } from 'react';
import { TabTitle } from '../../frame/tab-title';
import { type Undo, useOrders } from '../../play/use-orders';
import { BattleDialog } from '../battle';
import { Endings } from './interludes/endings';
import { Survey } from './survey';
import { TableContext } from './table';
import { WarBoard } from './war-board';

interface WarTableProps {
  readonly game: GameDetail;
  readonly side: Colour | undefined;
  readonly watching: boolean;
  readonly onFollow: (side: Colour | undefined) => void;
}

export function WarTable({ game, side, watching, onFollow }: WarTableProps): ReactElement {
  const view = game.view as WarView;
  const survey = useMemo(() => new Survey(view, side), [view, side]);
  const orders = useOrders<TerritoriumCommand | Undo>(game, side ?? view.active);
  const [attackedAfter, setAttackedAfter] = useState<number>();
  // The battle leaves the view as it ends, but its screen stays until the player has read the result.
  const [fighting, setFighting] = useState(false);
  const [storming, setStorming] = useState(false);
  if (!fighting && !storming && !watching && side && view.battle?.invader === side) setFighting(true);
  const inCommand = !watching && !fighting && !storming && view.active === side && view.winner === null;

  function storm(march: March): void {
    setStorming(true);
    const commands = [
      { type: 'Attack', data: march },
      { type: 'Fight', data: { downTo: 0 } },
    ] as const;
    orders.giveAll(commands, () => setStorming(false));
  }

  function leaveBattle(): void {
    setFighting(false);
    setAttackedAfter(undefined);
  }

  return (
    <TableContext value={{ game, view, side, survey, watching, inCommand, orders }}>
      <TabTitle>{`${side ? colourName(side) : 'Territorium'}, turn ${view.turn}`}</TabTitle>
      <WarBoard onAttack={() => setAttackedAfter(game.version)} onStorm={storm} onFollow={onFollow} />
      {fighting && side ? (
        <BattleDialog
          game={game}
          side={side}
          after={attackedAfter}
          busy={orders.busy}
          refusal={orders.refusalOf('Fight', 'Retreat')}
          onFight={(downTo) => orders.give({ type: 'Fight', data: { downTo } })}
          onRetreat={() => orders.give({ type: 'Retreat', data: {} })}
          onClose={leaveBattle}
        />
      ) : (
        <Endings />
      )}
    </TableContext>
  );
}
