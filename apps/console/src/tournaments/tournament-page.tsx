import { ProblemError, type Tournament } from '@annales/client';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Page } from '../frame/page';
import { Failure, Loaded } from '../frame/states';
import { isolated } from '../online/wording';
import { ConnectionNotice } from '../play/connection-notice';
import { Bracket } from './bracket';
import { formatNameOf, optionalRulesOf } from './formats';
import { TOURNAMENTS_PATH } from './paths';
import { Prospects } from './prospects';
import { SignUp } from './sign-up';
import { useTournament } from './use-tournament';
import { termsOf } from './wording';

const BACK = { to: TOURNAMENTS_PATH, label: 'Tournaments' };
const NOT_FOUND = 404;

export function TournamentPage(): ReactElement {
  const query = useTournament(useParams().tournamentId ?? '');
  const gone =
    query.error instanceof ProblemError && query.error.status === NOT_FOUND ? query.error : undefined;
  const tournament = gone ? undefined : query.data;
  return (
    <Page
      title={tournament ? isolated(tournament.name) : 'Tournament'}
      subtitle={tournament && subtitleOf(tournament)}
      size={tournament && tournament.boards.length > 1 ? 'wide' : 'narrow'}
      back={BACK}
    >
      {gone ? (
        <Failure error={gone} />
      ) : (
        <Loaded query={query}>{(read) => <Stage tournament={read} />}</Loaded>
      )}
      <ConnectionNotice />
    </Page>
  );
}

function subtitleOf(tournament: Tournament): string {
  return [termsOf(tournament, formatNameOf(tournament)), ...optionalRulesOf(tournament)].join(' · ');
}

function Stage({ tournament }: { readonly tournament: Tournament }): ReactElement {
  if (tournament.stage === 'sign-up') return <SignUp tournament={tournament} />;
  return (
    <>
      <Prospects tournament={tournament} />
      <Bracket tournament={tournament} />
    </>
  );
}
