import type { BattleDetail } from '@annales/client';
import { counted } from '@annales/engine';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../frame/button';
import { Note, Section } from '../../frame/section';
import type { Vantage } from '../field';
import { Shield } from '../field/shield';
import styles from './battle.module.css';

const AT_FIRST = 4;
const MORE = 30;

interface ConsoleLinesProps {
  readonly battle: BattleDetail;
  readonly onShow: Vantage['set'];
}

/** What the soldiers logged. Each line leads to its soldier and its round. */
export function ConsoleLines({ battle, onShow }: ConsoleLinesProps): ReactElement | null {
  const { remarks, remarksDropped, fighters } = battle;
  const [shown, setShown] = useState(AT_FIRST);
  const lines = useMemo(() => remarks?.filter(({ kind }) => kind === 'log') ?? [], [remarks]);
  const dropped = remarksDropped.red + remarksDropped.blue;
  const isLost = remarks === null && [fighters.red, fighters.blue].some(({ mind }) => mind === 'custom');

  if (lines.length === 0 && !isLost) return null;
  return (
    <Section title="Console" level={2} aside={!isLost && counted(lines.length, 'line')}>
      {isLost && <Note>What the soldiers logged is kept only for their author’s latest battles.</Note>}
      <ol className={styles.lines}>
        {lines.slice(0, shown).map(({ round, soldier, team, text }, place) => (
          <li key={place}>
            <button type="button" onClick={() => onShow({ round, soldier })}>
              <Shield team={team} size={16} />
              <small>Round {round}</small>
              <bdi>{text}</bdi>
            </button>
          </li>
        ))}
      </ol>
      {shown < lines.length && (
        <Button size="small" onClick={() => setShown(shown + MORE)}>
          More lines
        </Button>
      )}
      {dropped > 0 && (
        <Note>{counted(dropped, 'more line or error', 'more lines and errors')} went over the limit.</Note>
      )}
    </Section>
  );
}
