import { type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { Note } from '../../../frame/section';
import { Unseen } from '../../../frame/visually-hidden';
import type { Diary, Line } from './diary';
import styles from './soldier.module.css';

const ROUNDS_AT_ONCE = 15;

interface DiaryPagesProps {
  readonly diary: Diary;
  readonly round: number;
  readonly onRound: (round: number) => void;
}

/** From a round backward. */
export function DiaryPages({ diary, round, onRound }: DiaryPagesProps): ReactElement {
  const [reach, setReach] = useState(ROUNDS_AT_ONCE);
  const latest = Math.min(round, diary.roundOfFall ?? round);
  const earliest = Math.max(0, latest - reach);
  const pages = Array.from({ length: latest - earliest + 1 }, (_, index) => earliest + index)
    .map((number) => ({ number, lines: diary.linesOf(number) }))
    .filter(({ lines }) => lines.length > 0)
    .toReversed();

  if (pages.length === 0) return <Note>Nothing yet. Step forward, or play.</Note>;
  return (
    <>
      <ol className={styles.pages}>
        {pages.map(({ number, lines }) => (
          <li key={number}>
            <button type="button" aria-label={`Go to round ${number}`} onClick={() => onRound(number)}>
              {number}
            </button>
            <div>
              {lines.map((line, place) => (
                <DiaryLine key={place} {...line} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      {earliest > 0 && (
        <Button size="small" onClick={() => setReach(reach + 2 * ROUNDS_AT_ONCE)}>
          Earlier rounds
        </Button>
      )}
    </>
  );
}

function DiaryLine({ kind, text, roll }: Line): ReactElement {
  return (
    <p data-kind={kind}>
      {kind === 'log' && <Unseen>Logged: </Unseen>}
      <bdi>{text}</bdi> {roll && <small>{roll}</small>}
    </p>
  );
}
