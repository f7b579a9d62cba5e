import {
  decidingPowers,
  type DiplomacyCommand,
  type DiplomacyView,
  orderText,
  phaseName,
  situationOf,
} from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { TabTitle } from '../../frame/tab-title';
import type { TableProps } from '../../game-entry';
import { retireHint } from '../../play/hint';
import { useOrders } from '../../play/use-orders';
import type { Desk } from '../desk/desk';
import { DeskBoard } from '../desk/desk-board';
import { Tallies } from '../desk/tallies';
import { CastContext, nameIn } from '../map';
import { handOf } from '../power-ups/hand';
import { CaughtSpy } from '../spying/caught-spy';
import { SpiesLeaf } from '../spying/spies-leaf';
import { Ending } from './ending';
import { Alert, Notice } from './notices';
import { PowersLeaf } from './powers-leaf';
import { standingOf, whyIdle } from './standing';
import type { Table } from './table';
import { TopBar } from './top-bar';
import { useLiveGame } from './use-live-game';
import { useNews } from './use-news';
import { usePower } from './use-power';

export function GameTable({ game }: TableProps): ReactElement {
  const view = game.view as DiplomacyView;
  const situation = situationOf(view);
  const [power, choosePower] = usePower(game);
  const commands = useOrders<DiplomacyCommand>(game, power ?? '');
  const [news, readNews] = useNews(game.id, view.recent);
  useLiveGame(game);

  const powers = view.outcome ? [] : decidingPowers(view).filter((deciding) => deciding === power);
  const desk: Desk = {
    situation,
    powers,
    reader: power,
    // A hot seat shows only the orders of the power in hand.
    orders: Object.fromEntries(powers.map((own) => [own, view.orders[own]])),
    recent: view.recent,
    refusal: commands.refusalOf(
      'GiveOrders',
      'WithdrawOrders',
      'SetReady',
      'VoteDraw',
      'Rejoin',
      'PlayPowerUp',
      'WithdrawPowerUp',
    ),
    hand: handOf(view, power, commands.give),
    give(given, then) {
      const orders = Object.values(given).flatMap((list = []) =>
        list.map((order) => orderText(situation, order)),
      );
      commands.give({ type: 'GiveOrders', data: { orders } }, then);
      retireHint('diplomacy.order');
    },
    withdraw: (_power, province) =>
      commands.give({ type: 'WithdrawOrders', data: { provinces: [province] } }),
  };
  const table: Table = { game, view, power, desk, commands };

  return (
    <CastContext value={view.board}>
      <TabTitle>{`${power ? nameIn(view.board, power) : 'Diplomacy'}, ${phaseName(view.position.phase, view.board)}`}</TabTitle>
      <DeskBoard
        desk={desk}
        news={news}
        onNewsRead={readNews}
        idle={whyIdle(table)}
        bar={<TopBar table={table} onChoosePower={choosePower} />}
        leaf={{ name: 'Powers', content: <PowersLeaf table={table} /> }}
        moreLeaves={view.rules.spying && [{ name: 'Spies', content: <SpiesLeaf table={table} /> }]}
        alert={
          <>
            <Alert table={table} />
            <CaughtSpy table={table} />
          </>
        }
        notice={<Notice table={table} />}
        strip={(open) => (
          <Tallies
            situation={situation}
            own={power}
            standingOf={(side) => standingOf(table, side)}
            onChoose={() => open('Powers')}
          />
        )}
      />
      <Ending table={table} />
    </CastContext>
  );
}
