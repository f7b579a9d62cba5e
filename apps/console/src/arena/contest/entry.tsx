import type { ContestEntry, ContestTerms } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { ConfirmDialog } from '../../frame/confirm-dialog';
import rows from '../../frame/rows.module.css';
import { Note } from '../../frame/section';
import { Disclosure } from '../../inspector/disclosure';
import { Progress } from '../../logs/progress';
import { readAgain } from '../../session/query-client';
import { arena, contestQuery } from '../queries';
import { BattleGrid } from '../series/battle-grid';
import { moment } from '../wording';
import styles from './contest.module.css';
import { stepRatio, tellConcession, tellScore, tellStanding, wordFor } from './wording';

interface EntryProps {
  readonly entry: ContestEntry;
  readonly terms: ContestTerms;
}

export function Entry({ entry, terms }: EntryProps): ReactElement {
  const { id, name, status, rank, againstSmart: score } = entry;
  const [withdrawing, setWithdrawing] = useState(false);
  return (
    <li className={styles.entry}>
      <div className={rows.row}>
        <div className={rows.words}>
          <bdi className={rows.name}>{name}</bdi>
          <small>
            {rank !== null && `Number ${rank} on the ladder · `}
            {moment(entry.submittedAt)}
          </small>
        </div>
        <Button
          variant="quiet"
          size="small"
          aria-label={`Withdraw ${name}`}
          onClick={() => setWithdrawing(true)}
        >
          Withdraw
        </Button>
      </div>
      <p role="status" className={entry.winner ? styles.won : undefined}>
        {tellStanding(entry, terms)}
      </p>
      {status === 'running' && !score && (
        <Progress label="Against Smart…" share={entry.fought / entry.battles} />
      )}
      {score && (
        <Note>
          It took {formatWhole(score.stepsPerTurn)} steps a turn, and Smart{' '}
          {formatWhole(score.rivalStepsPerTurn)}: {stepRatio(score)}, where {terms.mostStepRatio}× is allowed.
          {entry.fought < entry.battles && ` ${tellConcession(entry)}`}
          {status === 'running' && ' It is now finding its place on the ladder.'}
        </Note>
      )}
      {entry.results.length > 0 && (
        <Disclosure summary="Its battles">
          <BattleGrid
            results={entry.results}
            wordFor={wordFor}
            open={(number) => arena.openEntryBattle(id, number)}
          />
          {entry.challenges.map((challenge, place) => (
            <Note key={place}>
              Against <bdi>{challenge.rival ?? 'an entry since withdrawn'}</bdi>, it {tellScore(challenge)}.
            </Note>
          ))}
        </Disclosure>
      )}
      {withdrawing && (
        <ConfirmDialog
          title="Withdraw the entry?"
          action="Withdraw"
          onConfirm={() => arena.withdraw(id).then(() => readAgain(contestQuery.queryKey))}
          onClose={() => setWithdrawing(false)}
        >
          “<bdi>{name}</bdi>” will leave the queue, the ladder and the list of winners.
        </ConfirmDialog>
      )}
    </li>
  );
}
