import type { Leaderboard, Ordering } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router';
import { ButtonLink } from '../frame/button';
import { NotFound } from '../frame/dead-ends';
import { Note } from '../frame/section';
import { Segmented } from '../frame/segmented';
import { Empty, Loaded } from '../frame/states';
import { LOBBY_PATH } from '../online/paths';
import { league } from '../session/api';
import { LeaderboardTable, ORDERINGS } from './leaderboard-table';
import { LeaguePage } from './league-page';
import styles from './league.module.css';
import { leaderboardPath } from './paths';
import { useLeagueProfile } from './queries';
import { leagueName, LEAGUES } from './wording';

export function LeaderboardPage(): ReactElement {
  const { game } = useParams();
  if (game !== undefined && !LEAGUES.includes(game)) return <NotFound>That game has no league.</NotFound>;
  return (
    <LeaguePage title="Leaderboards">
      {game === undefined ? <MostPlayed /> : <Board game={game} />}
    </LeaguePage>
  );
}

function MostPlayed(): ReactElement {
  return (
    <Loaded query={useLeagueProfile('me')}>
      {({ careers }) => <Navigate replace to={leaderboardPath(careers[0]?.game ?? LEAGUES[0] ?? '')} />}
    </Loaded>
  );
}

function Board({ game }: { readonly game: string }): ReactElement {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const by = ORDERINGS.find(({ value }) => value === search.get('by'))?.value ?? 'rating';
  const from = search.get('from') ?? undefined;
  const query = useQuery({
    queryKey: ['league', 'leaderboard', game, by, from],
    queryFn: () => league.leaderboard(game, { by, from }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className={styles.column}>
      <div className={styles.choices}>
        <Segmented
          label="Game"
          choices={LEAGUES.map((value) => ({ value, label: leagueName(value) }))}
          value={game}
          onChange={(chosen) => void navigate(leaderboardPath(chosen, { by }))}
        />
        <Segmented
          label="Rank by"
          choices={ORDERINGS}
          value={by}
          onChange={(chosen) => void navigate(leaderboardPath(game, { by: chosen }))}
        />
      </div>
      <Loaded query={query}>{(board) => <Ranks game={game} by={by} board={board} />}</Loaded>
    </div>
  );
}

interface RanksProps {
  readonly game: string;
  readonly by: Ordering;
  readonly board: Leaderboard;
}

function Ranks({ game, by, board }: RanksProps): ReactElement {
  const { rows, players, previous, next, mine, leastGamesForWinRate } = board;
  const pathFrom = (from?: string): string => leaderboardPath(game, { by, from });
  if (players === 0) {
    return (
      <Empty>
        {by === 'winRate'
          ? `Nobody has finished ${leastGamesForWinRate} rated games yet.`
          : 'Nobody has finished a rated game yet. A game is rated when every seat is held by a different account.'}
        <ButtonLink to={LOBBY_PATH}>Play online</ButtonLink>
      </Empty>
    );
  }
  return (
    <>
      <div className={styles.pages}>
        <Note>
          {mine
            ? `You are ranked ${formatWhole(mine.rank)} of ${formatWhole(players)}.`
            : `${formatWhole(players)} ranked.`}{' '}
          A win rate needs {leastGamesForWinRate} games.
        </Note>
        {mine && !rows.some((row) => row.mine) && (
          <ButtonLink size="small" to={pathFrom(mine.from)}>
            Find me
          </ButtonLink>
        )}
      </div>
      <LeaderboardTable game={game} by={by} rows={rows} />
      {(previous ?? next) && (
        <nav aria-label="Pages" className={styles.pages}>
          {previous && (
            <ButtonLink size="small" to={pathFrom()}>
              Top
            </ButtonLink>
          )}
          {previous && (
            <ButtonLink size="small" to={pathFrom(previous)}>
              Previous
            </ButtonLink>
          )}
          {next && (
            <ButtonLink size="small" to={pathFrom(next)}>
              Next
            </ButtonLink>
          )}
        </nav>
      )}
    </>
  );
}
