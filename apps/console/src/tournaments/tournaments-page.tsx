import type { TournamentStage, TournamentSummary } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ButtonLink } from '../frame/button';
import rows from '../frame/rows.module.css';
import { Section } from '../frame/section';
import { Empty, Loaded } from '../frame/states';
import { LeaguePage } from '../league/league-page';
import { isolated } from '../online/wording';
import { tournaments } from '../session/api';
import { NEW_TOURNAMENT_PATH, tournamentPath } from './paths';
import { stateOf, termsOf } from './wording';

/** No push tells of new tournaments. */
const POLL_MS = 10_000;

const SHELVES: readonly { readonly stage: TournamentStage; readonly title: string }[] = [
  { stage: 'sign-up', title: 'Open for sign-up' },
  { stage: 'running', title: 'Under way' },
  { stage: 'finished', title: 'Finished' },
];

export function TournamentsPage(): ReactElement {
  const all = useQuery({
    queryKey: ['tournaments'],
    queryFn: () => tournaments.list(),
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  return (
    <LeaguePage title="Tournaments">
      <div className={rows.buttons}>
        <ButtonLink variant="primary" to={NEW_TOURNAMENT_PATH}>
          Organise a tournament
        </ButtonLink>
      </div>
      <Loaded query={all}>{(listed) => <Shelves listed={listed} />}</Loaded>
    </LeaguePage>
  );
}

function Shelves({ listed }: { readonly listed: readonly TournamentSummary[] }): ReactElement {
  if (listed.length === 0) return <Empty>Nobody has organised a tournament yet.</Empty>;
  const shelves = SHELVES.filter(({ stage }) => listed.some((tournament) => tournament.stage === stage));
  return (
    <>
      {shelves.map(({ stage, title }) => (
        <Section key={stage} title={title} level={2}>
          <ul>{listed.map((one) => one.stage === stage && <Row key={one.id} tournament={one} />)}</ul>
        </Section>
      ))}
    </>
  );
}

function Row({ tournament }: { readonly tournament: TournamentSummary }): ReactElement {
  const { id, name, entered } = tournament;
  return (
    <li className={rows.row}>
      <div id={id} className={rows.words}>
        <span className={rows.name}>{isolated(name)}</span>
        <small>{termsOf(tournament)}</small>
        <small>
          {stateOf(tournament)} {entered && <strong>· You entered</strong>}
        </small>
      </div>
      <ButtonLink to={tournamentPath(id)} aria-describedby={id}>
        Open
      </ButtonLink>
    </li>
  );
}
