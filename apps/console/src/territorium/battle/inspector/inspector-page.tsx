import type { GameDetail } from '@annales/client';
import { type Colour, colourName, Geography, territorium, type WarView } from '@annales/territorium';
import { type ComponentProps, type ReactElement, useMemo } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { Page } from '../../../frame/page';
import { Empty, Failure, Loading } from '../../../frame/states';
import { BattleNav, type Neighbour } from '../../../inspector/battle-nav';
import { EyesOnly } from '../../../replay/eyes-only';
import { gamePath, replayPath } from '../../../replay/paths';
import { seatAsked } from '../../../replay/viewpoint';
import { type GameAndKit, WithGame } from '../../../replay/with-game';
import { useWarLog } from '../../chronicle/use-war-log';
import { type BattleRecord, battlesIn } from '../record';
import { battleTitle } from '../wording';
import { Inspector } from './inspector';

type Back = NonNullable<ComponentProps<typeof Page>['back']>;

export function InspectorPage(): ReactElement {
  const { gameId = '' } = useParams();
  return <Opened back={{ to: gamePath(gameId), label: 'Back to the game' }} />;
}

/** The inspector, with a way back to the moment of the replay that it was opened from. */
export function ReplayedBattle(): ReactElement {
  const { gameId = '' } = useParams();
  const place = usePlaceOutside();
  return <Opened back={{ to: replayPath(gameId) + place, label: 'Back to the replay' }} />;
}

function Opened({ back }: { readonly back: Back }): ReactElement {
  const as = useSearchParams()[0].get('as') ?? undefined;

  function open({ game, kit }: GameAndKit): ReactElement {
    if (game.game !== territorium.id) return <NoSuchBattle back={back} />;
    const reader = seatAsked({ game, kit }, as) as Colour | undefined;
    return (
      <EyesOnly game={game} kit={kit} seat={reader}>
        <Leaf game={game} reader={reader} back={back} />
      </EyesOnly>
    );
  }
  return <WithGame>{open}</WithGame>;
}

interface LeafProps {
  readonly game: GameDetail;
  readonly reader: Colour | undefined;
  readonly back: Back;
}

function Leaf({ game, reader, back }: LeafProps): ReactElement {
  const { version } = useParams();
  const search = usePlaceOutside();
  const { events, isBehind, error, retry } = useWarLog(game, reader);
  const battles = useMemo(() => battlesIn(events ?? []), [events]);
  const place = battles.findIndex((candidate) => String(candidate.version) === version);
  const record = battles[place];

  if (!record && !isBehind) return <NoSuchBattle back={back} />;
  if (!record) {
    return (
      <Page title="Battle" back={back}>
        {error ? <Failure error={error} onRetry={retry} /> : <Loading label="Turning the pages…" />}
      </Page>
    );
  }

  const war = game.view as WarView;
  const geography = Geography.of(war.map);
  const { invader, defender } = record.battle;
  const neighbour = (other?: BattleRecord): Neighbour | undefined =>
    other && { to: `../${other.version}${search}`, title: battleTitle(geography, other.battle) };
  return (
    <Page
      title={battleTitle(geography, record.battle)}
      subtitle={`${colourName(invader)} against ${colourName(defender)}, turn ${record.turn}`}
      back={back}
    >
      <BattleNav previous={neighbour(battles[place - 1])} next={neighbour(battles[place + 1])} />
      <Inspector key={record.version} war={war} record={record} />
    </Page>
  );
}

/** A battle in the fog gets this very page, so that trying addresses finds out nothing. */
function NoSuchBattle({ back }: { readonly back: Back }): ReactElement {
  return (
    <Page size="narrow" title="No such battle" back={back}>
      <Empty>You know of no battle at this address.</Empty>
    </Page>
  );
}

/** The URL's query, without the marks that belong to one battle. */
function usePlaceOutside(): string {
  const query = new URLSearchParams(useSearchParams()[0]);
  query.delete('round');
  return query.size > 0 ? `?${query.toString()}` : '';
}
