import type { Tournament } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../frame/button';
import { ConfirmDialog } from '../frame/confirm-dialog';
import { CopyField } from '../frame/copy-field';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { Empty, Refusal } from '../frame/states';
import { SpyingNotice } from '../online/lobby/spying-notice';
import { isolated } from '../online/wording';
import { tournaments } from '../session/api';
import { useUsername } from '../session/guest';
import { AccountNeeded } from './account-needed';
import { TOURNAMENTS_PATH } from './paths';
import styles from './tournament.module.css';
import { readTournamentAgain } from './use-tournament';
import { stateOf } from './wording';

interface Props {
  readonly tournament: Tournament;
}

export function SignUp({ tournament }: Props): ReactElement {
  const { entrants, organiser } = tournament;
  return (
    <div className={styles.signUp}>
      <Note>
        It starts when every place is taken, or when{' '}
        {organiser.mine ? 'you say' : `${isolated(organiser.name)} says`} so, and your clock runs from then.
        The best ratings get any byes, and computers fill any short board.
      </Note>
      <SpyingNotice game={tournament} />
      <Section title="Entrants" level={2} aside={<span role="status">{stateOf(tournament)}</span>}>
        {entrants.length === 0 && <Empty>Nobody has entered yet.</Empty>}
        <ol className={styles.entrants}>
          {entrants.map(({ name, mine }, place) => (
            <li key={place}>
              <bdi>{name}</bdi> {mine && <strong>(you)</strong>}
            </li>
          ))}
        </ol>
      </Section>
      <CopyField label="Link to this page" text={location.origin + location.pathname} />
      <Choices tournament={tournament} />
    </div>
  );
}

function Choices({ tournament }: Props): ReactElement {
  const { id, entered, organiser } = tournament;
  const isGuest = useUsername() === '';
  const entry = useMutation({
    mutationFn: () => (entered ? tournaments.withdraw(id) : tournaments.enter(id)),
    onSettled: () => readTournamentAgain(id),
  });
  return (
    <>
      <Refusal>{entry.error?.message}</Refusal>
      <div className={rows.buttons}>
        {organiser.mine && <OrganisersChoices tournament={tournament} />}
        {isGuest ? (
          <AccountNeeded to="enter" />
        ) : (
          <Button
            once
            variant={entered ? 'plain' : 'primary'}
            disabled={entry.isPending}
            onClick={() => entry.mutate()}
          >
            {entered ? 'Withdraw' : 'Enter'}
          </Button>
        )}
      </div>
    </>
  );
}

function OrganisersChoices({ tournament: { id, entrantCount } }: Props): ReactElement {
  const navigate = useNavigate();
  const [asked, ask] = useState<'start' | 'cancel'>();
  const start = (): Promise<void> => tournaments.start(id).then(() => readTournamentAgain(id));
  const cancel = (): Promise<void> => tournaments.cancel(id).then(() => navigate(TOURNAMENTS_PATH));
  return (
    <>
      <Button variant="quiet" onClick={() => ask('cancel')}>
        Call it off
      </Button>
      {entrantCount > 1 && <Button onClick={() => ask('start')}>Start now</Button>}
      {asked === 'start' && (
        <ConfirmDialog title="Start now?" action="Start" onConfirm={start} onClose={() => ask(undefined)}>
          The bracket is drawn for these {entrantCount} entrants, and nobody else can enter.
        </ConfirmDialog>
      )}
      {asked === 'cancel' && (
        <ConfirmDialog
          title="Call it off?"
          action="Call it off"
          onConfirm={cancel}
          onClose={() => ask(undefined)}
        >
          The tournament and its list of entrants will be gone.
        </ConfirmDialog>
      )}
    </>
  );
}
