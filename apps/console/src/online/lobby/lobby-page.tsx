import type { GameSummary } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { Empty, Loaded } from '../../frame/states';
import { GameDigest } from '../../menu/game-digest';
import { GAMES } from '../../registry';
import { gamePath } from '../../replay/paths';
import { lobby } from '../../session/api';
import { joinPath, MY_GAMES_PATH } from '../paths';
import { isSpectator, openSeats } from '../standing';
import { clockOf, isolated, seatsOpen, titleOf } from '../wording';
import styles from './lobby-page.module.css';
import { SpyingNotice } from './spying-notice';

/** No push tells of other people's games. */
const POLL_MS = 10_000;

const HOSTED = [...GAMES.values()].filter((entry) => 'hostPath' in entry);

export function LobbyPage(): ReactElement {
  const games = useQuery({
    queryKey: ['lobby'],
    queryFn: () => lobby.publicGames(),
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const underWay = games.data?.filter((game) => openSeats(game).length === 0) ?? [];
  return (
    <Page title="Play online" subtitle="Join a public game, or host your own" size="narrow">
      <Section title="Your table" level={2}>
        <div className={styles.ways}>
          {HOSTED.map(({ noun, hostPath }) => (
            <ButtonLink key={hostPath} variant="primary" to={hostPath}>
              Host a {noun}
            </ButtonLink>
          ))}
          <ButtonLink to={MY_GAMES_PATH}>My games</ButtonLink>
        </div>
      </Section>
      <Section title="Open seats" level={2}>
        <Loaded query={games}>
          {(all) => <Games games={all.filter((game) => openSeats(game).length > 0)} />}
        </Loaded>
      </Section>
      {underWay.length > 0 && (
        <Section title="To watch" level={2}>
          <Games games={underWay} />
        </Section>
      )}
    </Page>
  );
}

function Games({ games }: { readonly games: readonly GameSummary[] }): ReactElement {
  if (games.length === 0) return <Empty>No public game has a seat free just now.</Empty>;
  return (
    <ul>
      {games.map((game) => (
        <PublicGame key={game.id} game={game} />
      ))}
    </ul>
  );
}

function PublicGame({ game }: { readonly game: GameSummary }): ReactElement {
  const open = openSeats(game);
  const shown = open.length > 0 ? open : game.seats.filter(({ kind }) => kind === 'human');
  const facts = [
    open.length > 0 && seatsOpen(open.length),
    clockOf(game),
    `Host: ${isolated(game.host.name)}`,
  ];
  const canJoin = isSpectator(game) && open.length > 0;
  return (
    <li className={rows.row}>
      <div id={game.id} className={rows.words}>
        <span className={rows.name}>{titleOf(game)}</span>
        <GameDigest
          game={game.game}
          sides={shown.map(({ side }) => side)}
          turn={game.turn}
          outline={game.outline}
        />
        <small>{facts.filter(Boolean).join(' · ')}</small>
        <SpyingNotice game={game} />
      </div>
      <ButtonLink to={canJoin ? joinPath(game.id) : gamePath(game.id)} aria-describedby={game.id}>
        {canJoin ? 'Join' : isSpectator(game) ? 'Watch' : 'Open'}
      </ButtonLink>
    </li>
  );
}
