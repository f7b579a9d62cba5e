import { kindOf, phaseName, type RecentPhase } from '@annales/diplomacy';
import type { ReactElement, ReactNode } from 'react';
import { useKeptFocus } from '../../frame/focus';
import { Refusal } from '../../frame/states';
import { Unseen } from '../../frame/visually-hidden';
import { Board } from '../../play/board';
import { useShortcut } from '../../play/use-shortcut';
import { OrderCard } from '../ordering/order-card';
import { OrdersLeaf } from '../ordering/orders-leaf';
import { sitesLeft, tallyOf } from '../ordering/tasks';
import { orderingAt } from '../ordering/ordering';
import { capturesToldTo } from '../results/captures';
import { ResultsCard } from '../results/results-card';
import { ResultsLeaf } from '../results/results-leaf';
import { summaryOf } from '../results/summary';
import { BoardList } from './board-list';
import { Card } from './card';
import type { Desk } from './desk';
import styles from './desk.module.css';
import { type Leaf, LeafButtons, Leaves } from './leaves';
import { type BoardMapProps, CastContext } from '../map';
import { PositionMap } from './position-map';
import { provinceInWords, ProvinceResults } from './province-facts';
import { useAttention } from './use-attention';
import { useCover } from './use-cover';

interface DeskBoardProps {
  readonly desk: Desk;
  /** The results that have not been put away yet. */
  readonly news: readonly RecentPhase[];
  readonly onNewsRead: () => void;
  readonly bar: ReactNode;
  /** Is given the way to open a leaf. */
  readonly strip: (open: (leaf: string) => void) => ReactNode;
  readonly leaf: Leaf;
  /** Those that a game's options add. */
  readonly moreLeaves?: readonly Leaf[];
  /** Stands over the map when nothing else does. */
  readonly notice?: ReactNode;
  /** Stands over the map whatever else does. */
  readonly alert?: ReactNode;
  /** Why no orders can be given, if none can. */
  readonly idle: string;
  /** Takes the map's clicks, in place of ordering. */
  readonly onPaint?: (province: string) => void;
}

/** Each phase brings the player's business into view. Whoever has no power of their own is left where they look. */
function focusOf(desk: Desk): BoardMapProps['focus'] {
  const { situation, reader } = desk;
  const { phase, units } = situation.position;
  if (reader === undefined) return { key: 0, provinces: units.map(({ at }) => at) };
  const sites = sitesLeft(desk);
  const provinces = sites.length > 0 ? sites : situation.unitsOf(reader).map(({ at }) => at);
  return { key: `${phase} ${reader}`, provinces };
}

/** The map and its panel, on which orders are given and results read. */
export function DeskBoard(props: DeskBoardProps): ReactElement {
  const { desk, news, onNewsRead, onPaint } = props;
  const { situation, powers, reader, recent } = desk;
  const { phase } = situation.position;
  const occasion = [phase, reader, ...powers, onPaint && 'painting'].join();
  const [attention, attend] = useAttention(occasion);
  const { draft, province, pointed } = attention;
  const [cardHeight, overlay] = useCover();
  const ordering = orderingAt(desk, draft, (next) => {
    if (next.draft) onNewsRead();
    attend(next);
  });
  useShortcut({ key: 'escape' }, () => attend({}));
  useKeptFocus();

  const open = attention.leaf ?? (news.length > 0 ? 'Results' : onPaint ? props.leaf.name : 'Orders');
  const past = attention.leaf === 'Results' ? recent : news;
  const sites = sitesLeft(desk);
  const newsInWords = news.flatMap((done) => [
    summaryOf(done),
    ...capturesToldTo(reader, situation.board, done.captures),
  ]);
  const isPrompting = kindOf(phase) !== 'movement' && past.length === 0 && !onPaint;

  function openLeaf(leaf: string | undefined): void {
    if (leaf === 'Orders') onNewsRead();
    attend({ leaf });
  }

  function card(): ReactNode {
    if (draft) return <OrderCard key={draft.at} desk={desk} draft={draft} ordering={ordering} />;
    if (province)
      return (
        <Card title={situation.geography.nameOf(province)} onClose={() => attend({})}>
          <div className={styles.scrolling} tabIndex={0}>
            <p role="status">{provinceInWords(situation, province)}</p>
            <ProvinceResults {...{ situation, recent, province, reader }} />
          </div>
        </Card>
      );
    if (attention.leaf === 'Results') return undefined;
    return news.length > 0 ? <ResultsCard desk={desk} news={news} onClose={onNewsRead} /> : props.notice;
  }

  const leaves: Leaf[] = [
    {
      name: 'Orders',
      tally: tallyOf(desk),
      content: (
        <OrdersLeaf key={occasion} desk={desk} idle={props.idle} draft={draft} onChoose={ordering.begin} />
      ),
    },
    {
      name: 'Results',
      content: <ResultsLeaf desk={desk} onPoint={(at) => attend({ leaf: 'Results', pointed: at })} />,
    },
    props.leaf,
    ...(props.moreLeaves ?? []),
    { name: 'Board', content: <BoardList situation={situation} /> },
  ];

  return (
    <CastContext value={situation.board}>
      <Board
        bar={props.bar}
        map={(covered) => (
          <PositionMap
            situation={situation}
            own={reader}
            orders={past.length > 0 ? {} : desk.orders}
            hand={past.length > 0 ? undefined : desk.hand}
            past={past}
            pointed={pointed ?? draft?.at}
            selected={draft?.at ?? province ?? pointed}
            targets={draft ? ordering.targets : isPrompting ? sites : []}
            focus={focusOf(desk)}
            insetBottom={covered + cardHeight}
            onSelect={(chosen) => (onPaint ? chosen && onPaint(chosen) : ordering.tap(chosen))}
          />
        )}
        overMap={
          <div ref={overlay} className={styles.overlay} data-crowded={attention.leaf && true}>
            <Refusal>{attention.refusal ?? desk.refusal}</Refusal>
            {props.alert}
            {card()}
            <Unseen role="status">
              {attention.done ?? [...newsInWords, `It is ${phaseName(phase, situation.board)}.`].join(' ')}
            </Unseen>
          </div>
        }
        panel={<Leaves leaves={leaves} open={open} onOpen={openLeaf} />}
        panelStowed={attention.leaf === undefined}
        strip={
          <>
            {attention.leaf === undefined && <LeafButtons leaves={leaves} onOpen={openLeaf} />}
            {props.strip(openLeaf)}
          </>
        }
      />
    </CastContext>
  );
}
