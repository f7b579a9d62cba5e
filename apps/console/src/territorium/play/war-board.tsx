import { type Colour, colourName } from '@annales/territorium';
import { type ReactElement, useState } from 'react';
import { useKeptFocus } from '../../frame/focus';
import { Unseen } from '../../frame/visually-hidden';
import { Board } from '../../play/board';
import { ChronicleStrip } from '../chronicle';
import { LiveMap } from './live-map';
import { MarchPanel } from './orders/march-panel';
import { type Attacking, useOrdering } from './orders/use-ordering';
import { OverviewPanel } from './overview/overview-panel';
import { References, type Reference } from './reference/references';
import { useTable } from './table';
import { TerritoryPanel } from './territory/territory-panel';
import { Tools } from './tools';
import { TopBar } from './top-bar';

interface WarBoardProps extends Attacking {
  readonly onFollow: (side: Colour | undefined) => void;
}

export function WarBoard({ onFollow, ...attacking }: WarBoardProps): ReactElement {
  const { game, view, side, watching, inCommand } = useTable();
  const ordering = useOrdering(attacking);
  const [reference, open] = useState<Reference>();
  const [briefedOn, setBriefedOn] = useState<string>();
  const [summoned, summon] = useState(false);
  useKeptFocus();

  const { selected, march } = ordering;
  const briefing = watching ? 'watching' : game.phase;
  const isBriefed = briefedOn === briefing;
  if (selected && (summoned || !isBriefed)) closeOverview();

  function closeOverview(): void {
    setBriefedOn(briefing);
    summon(false);
  }

  function showOverview(): void {
    ordering.select(undefined);
    summon(true);
  }

  function panel(): ReactElement {
    if (march) return <MarchPanel key={march.to} march={march} ordering={ordering} />;
    if (selected) return <TerritoryPanel key={selected} id={selected} ordering={ordering} />;
    return <OverviewPanel inFull={summoned} onFollow={onFollow} onOpen={open} onClose={closeOverview} />;
  }

  const hasNews = !isBriefed && (inCommand || watching);
  return (
    <>
      <Board
        bar={<TopBar onShowOverview={showOverview} onOpen={open} />}
        map={(covered) => <LiveMap ordering={ordering} covered={covered} />}
        overMap={inCommand && <Tools ordering={ordering} />}
        panel={panel()}
        panelStowed={!selected && !summoned && !hasNews}
        strip={<ChronicleStrip game={game} side={side} />}
      />
      <References open={reference} onOpen={open} onSelect={ordering.select} />
      <Unseen role="status">
        {!watching && !view.winner && `Turn ${view.turn}: ${colourName(view.active)} to play.`}
      </Unseen>
    </>
  );
}
