import { type ArenaEvent, byTeam } from '@annales/arena';
import type { BattleDetail } from '@annales/client';
import type { RevealedEvent } from '@annales/engine';
import { type ReactElement, useMemo } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { Empty, Loading } from '../../frame/states';
import { TabTitle } from '../../frame/tab-title';
import { Unseen } from '../../frame/visually-hidden';
import { FieldViewer, useVantage } from '../field';
import { Leaf } from '../frame/leaf';
import { Missing } from '../frame/missing';
import { useBattle, useBattleEvents } from '../queries';
import { fighterName, matchName } from '../wording';
import { BattlePanel } from './battle-panel';

type Events = readonly RevealedEvent<ArenaEvent>[];

export function BattlePage(): ReactElement {
  const { battleId = '' } = useParams();
  const [query] = useSearchParams();
  const battle = useBattle(battleId);
  const events = useBattleEvents(battleId);

  if (events.data?.length === 0) {
    return (
      <Leaf title="An empty field">
        <Empty>This battle has not begun, so there is nothing to watch yet.</Empty>
      </Leaf>
    );
  }
  if (!battle.data || !events.data) {
    const { error, refetch } = battle.error ? battle : events;
    if (!error) return <Loading label="The armies take the field…" />;
    return <Missing noun="battle" error={error} onRetry={() => void refetch()} />;
  }
  // The links that all games share name a moment by its version.
  const version = query.get('at');
  if (version !== null) return <Navigate replace to={`?round=${roundAt(events.data, Number(version))}`} />;
  return <Battle key={battleId} battle={battle.data} events={events.data} />;
}

function roundAt(events: Events, version: number): number {
  return events.filter((event) => event.type === 'RoundFought' && event.version <= version).length;
}

function Battle({
  battle,
  events,
}: {
  readonly battle: BattleDetail;
  readonly events: Events;
}): ReactElement {
  const { fighters, remarks } = battle;
  const vantage = useVantage();
  const looks = useMemo(
    () => ({ sides: byTeam((team) => ({ name: fighterName(fighters[team]) })) }),
    [fighters],
  );
  return (
    <>
      <TabTitle>{matchName(fighters)}</TabTitle>
      <Unseen asChild>
        <h1>{matchName(fighters)}</h1>
      </Unseen>
      <FieldViewer events={events} remarks={remarks ?? undefined} looks={looks} vantage={vantage}>
        <BattlePanel battle={battle} onShow={vantage.set} />
      </FieldViewer>
    </>
  );
}
