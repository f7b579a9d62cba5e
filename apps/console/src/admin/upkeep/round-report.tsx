import type { Round } from '@annales/client';
import { counted } from '@annales/engine';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Button } from '../../frame/button';
import { Meter } from '../../frame/meter';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import styles from '../register.module.css';
import { shelfMark, timeOf } from '../wording';

interface RoundReportProps {
  readonly work: 'check' | 'rebuild';
  readonly label: string;
  readonly round: Round | null;
}

/** The button that starts a round, and how the latest stands. */
export function RoundReport({ work, label, round }: RoundReportProps): ReactElement {
  const admin = useAdmin();
  const cache = useQueryClient();
  const start = useMutation({
    mutationFn: () => admin.start(work),
    onSuccess: () => cache.invalidateQueries({ queryKey: ['upkeep'] }),
  });
  const isRunning = round?.endedAt === null;
  return (
    <>
      <div className={styles.row}>
        <Button disabled={isRunning || start.isPending} onClick={() => start.mutate()}>
          {label}
        </Button>
        <span role="status">{round && summaryOf(round)}</span>
      </div>
      <Refusal>{start.error?.message}</Refusal>
      {isRunning && <Progress round={round} />}
      {round && <Findings round={round} />}
    </>
  );
}

function summaryOf({ endedAt, failure, games, events, findings, unlisted }: Round): string {
  if (!endedAt) return 'Under way. Play goes on meanwhile.';
  if (failure) return `It stopped early: ${failure}`;
  const found = findings.length === 0 ? 'all sound' : counted(findings.length + unlisted, 'finding');
  return `${timeOf(endedAt)}: ${counted(games, 'game')}, ${counted(events, 'event')}, ${found}.`;
}

function Progress({
  round: { games, gamesDone, events, eventsDone },
}: {
  readonly round: Round;
}): ReactElement {
  return (
    <>
      <Meter share={eventsDone / Math.max(1, events)} />
      <Note>
        {gamesDone} of {counted(games, 'game')}
      </Note>
    </>
  );
}

function Findings({ round }: { readonly round: Round }): ReactElement {
  return (
    <ul className={clsx(styles.register, styles.findings)}>
      {round.findings.map(({ gameId, kind, detail }) => (
        <li key={gameId + detail}>
          {kind === 'league' ? (
            <span>League</span>
          ) : (
            <Link to={`/admin/games/${gameId}`}>{shelfMark(gameId)}</Link>
          )}
          <span className={clsx(['damaged', 'failed'].includes(kind) && styles.grave)}>
            {detail} {kind === 'damaged' && 'The game is fenced off.'}
          </span>
        </li>
      ))}
    </ul>
  );
}
