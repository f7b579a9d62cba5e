import { kindOf, type Position, yearOf } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { ChoiceField } from '../../frame/field';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import styles from './sandbox.module.css';
import { EMPTY_BOARD, OPENING } from './study';

const SEASONS = [
  { value: 'S', label: 'Spring' },
  { value: 'F', label: 'Autumn' },
  { value: 'W', label: 'Winter' },
];

const YEARS = Array.from({ length: 40 }, (_, index) => yearOf(OPENING.phase) + index);

interface SetUpLeafProps {
  readonly position: Position;
  readonly onEdit: (position: Position) => void;
  readonly onRestart: (position: Position) => void;
  readonly onPlace: () => void;
}

export function SetUpLeaf({ position, onEdit, onRestart, onPlace }: SetUpLeafProps): ReactElement {
  const [season, year] = [position.phase.charAt(0), yearOf(position.phase)];
  const years = [...new Set([...YEARS, year])].map((one) => ({ value: String(one), label: String(one) }));

  function setPhase(inSeason: string, inYear: number | string): void {
    onEdit({ ...position, phase: `${inSeason}${inYear}${inSeason === 'W' ? 'A' : 'M'}`, dislodged: [] });
  }

  return (
    <>
      <Section title="Units and centres" level={2}>
        <Button onClick={onPlace}>Place on the map</Button>
        <Note>
          Choose a province again to change a fleet’s coast, or to clear it. An edit starts a new line of
          play, which the browser’s Back undoes.
        </Note>
      </Section>
      <Section title="Phase" level={2}>
        <Segmented
          label="Season"
          choices={SEASONS}
          value={kindOf(position.phase) === 'retreat' ? undefined : season}
          onChange={(chosen) => setPhase(chosen, year)}
        />
        <ChoiceField
          label="Year"
          choices={years}
          value={String(year)}
          onChange={(chosen) => setPhase(season, chosen)}
        />
      </Section>
      <Section title="Start again" level={2}>
        <div className={styles.pair}>
          <Button onClick={() => onRestart(OPENING)}>The opening</Button>
          <Button onClick={() => onRestart(EMPTY_BOARD)}>Empty board</Button>
        </div>
      </Section>
    </>
  );
}
