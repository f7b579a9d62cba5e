import type { Career, LeagueProfile } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { type ReactElement, Suspense } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { useProfile } from '../account/profile';
import { ButtonLink } from '../frame/button';
import { Section } from '../frame/section';
import { Segmented } from '../frame/segmented';
import { Empty, Loaded, Loading } from '../frame/states';
import { ACCOUNT_PATH, LOBBY_PATH } from '../online/paths';
import { isolated } from '../online/wording';
import { LeaguePage } from './league-page';
import styles from './league.module.css';
import { leaderboardPath, profilePath } from './paths';
import { useLeagueProfile } from './queries';
import { RatedGames } from './rated-games';
import { RatingChart } from './rating-chart';
import { leagueName, percentage } from './wording';

export function ProfilePage(): ReactElement {
  const { playerId = '' } = useParams();
  const query = useLeagueProfile(playerId);
  return (
    <LeaguePage title={query.data ? isolated(query.data.name) : 'Profile'}>
      <Loaded query={query}>{(profile) => <Careers playerId={playerId} profile={profile} />}</Loaded>
    </LeaguePage>
  );
}

interface CareersProps {
  readonly playerId: string;
  readonly profile: LeagueProfile;
}

function Careers({ playerId, profile: { id, mine, careers } }: CareersProps): ReactElement {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const career = careers.find(({ game }) => game === search.get('game')) ?? careers[0];
  if (!career) return mine ? <Unrated /> : <Empty>This player has not finished a rated game yet.</Empty>;
  const { game } = career;
  return (
    <div className={styles.column}>
      {careers.length > 1 && (
        <Segmented
          label="Game"
          choices={careers.map((each) => ({ value: each.game, label: leagueName(each.game) }))}
          value={game}
          onChange={(chosen) => void navigate(profilePath(playerId, chosen))}
        />
      )}
      <div>
        <Section
          title={leagueName(game)}
          level={2}
          aside={<Link to={leaderboardPath(game)}>Leaderboard</Link>}
        >
          <Figures career={career} />
          <RatingChart career={career} />
        </Section>
        <Section
          title="Rated games"
          level={2}
          aside={id !== null && id !== playerId && <Link to={profilePath(id, game)}>Address to share</Link>}
        >
          <Suspense fallback={<Loading label="Turning the pages…" />}>
            <RatedGames playerId={playerId} game={game} before={search.get('before') ?? undefined} />
          </Suspense>
        </Section>
      </div>
    </div>
  );
}

function Figures({ career }: { readonly career: Career }): ReactElement {
  const figures = {
    Rating: career.rating,
    Rank: formatWhole(career.rank),
    Games: career.games,
    Wins: career.wins,
    Draws: career.draws,
    'Win rate': percentage(career.winRate),
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Unrated(): ReactElement {
  const isGuest = useProfile().data?.username === null;
  return (
    <Empty>
      {isGuest
        ? 'Guests have no rating. Become an account, and play against other accounts.'
        : 'You have not finished a rated game yet. Play against other accounts, with no computer at the table.'}
      {isGuest ? (
        <ButtonLink to={ACCOUNT_PATH}>Become an account</ButtonLink>
      ) : (
        <ButtonLink to={LOBBY_PATH}>Play online</ButtonLink>
      )}
    </Empty>
  );
}
