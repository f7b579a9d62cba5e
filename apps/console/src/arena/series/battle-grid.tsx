import { type BattleResult, tellEnding } from '@annales/arena';
import type { CreatedBattle } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { Shield } from '../field/shield';
import { battlePath } from '../paths';
import styles from './series.module.css';

interface BattleGridProps {
  readonly results: readonly BattleResult[];
  /** Fights a battle again, by its number from 1. */
  readonly open: (number: number) => Promise<CreatedBattle>;
  /** A word for each result, to show in place of the winner's shield. */
  readonly wordFor?: (result: BattleResult, index: number) => string;
}

/** Many battles, any of which can be watched. */
export function BattleGrid({ results, open, wordFor }: BattleGridProps): ReactElement {
  const navigate = useNavigate();
  const opening = useMutation({ mutationFn: (number: number) => open(number) });

  function watch(number: number): void {
    if (!opening.isPending) opening.mutate(number, { onSuccess: ({ id }) => void navigate(battlePath(id)) });
  }

  return (
    <>
      <div role="status">
        <Note>
          {opening.isPending ? `Fighting battle ${opening.variables} again…` : 'Choose one to watch it.'}
        </Note>
      </div>
      <Refusal>{opening.error?.message}</Refusal>
      <ol className={styles.grid}>
        {results.map((result, index) => {
          const word = wordFor?.(result, index);
          const label = [`Battle ${index + 1}.`, word && `${word}.`, tellEnding(result)]
            .filter(Boolean)
            .join(' ');
          return (
            <li key={index}>
              <button
                type="button"
                aria-label={label}
                title={label}
                data-word={word}
                onClick={() => watch(index + 1)}
              >
                {word ?? (result.winner ? <Shield team={result.winner} size={22} /> : 'Draw')}
                <small>{index + 1}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
