import {
  type Board,
  BOARDS,
  isMapName,
  kindOf,
  openingOf,
  type Position,
  type Situation,
  titleOf,
  yearName,
  yearOf,
} from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { ChoiceField } from '../../frame/field';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import styles from './sandbox.module.css';

const SEASONS = [
  { value: 'S', label: 'Spring' },
  { value: 'F', label: 'Autumn' },
  { value: 'W', label: 'Winter' },
];

const YEARS_OFFERED = 40;

interface SetUpLeafProps {
  readonly situation: Situation;
  readonly onEdit: (position: Position) => void;
  readonly onRestart: (board: Board, position: Position) => void;
  readonly onPlace: () => void;
}

export function SetUpLeaf({ situation, onEdit, onRestart, onPlace }: SetUpLeafProps): ReactElement {
  const { board, position } = situation;
  const opening = openingOf(board);
  const [season, year] = [position.phase.charAt(0), yearOf(position.phase)];
  const offered = Array.from({ length: YEARS_OFFERED }, (_, index) => board.firstYear + index);
  const years = [...new Set([...offered, year])].map((one) => ({
    value: String(one),
    label: yearName(one, board),
  }));
  const boards = Object.values({ ...BOARDS, [board.id]: board });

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
        <ChoiceField
          label="Map"
          choices={boards.map((one) => ({ value: one.id, label: titleOf(one) }))}
          value={board.id}
          onChange={(map) => isMapName(map) && onRestart(BOARDS[map], openingOf(BOARDS[map]))}
        />
        <div className={styles.pair}>
          <Button onClick={() => onRestart(board, opening)}>The opening</Button>
          <Button onClick={() => onRestart(board, { ...opening, units: [], centres: {} })}>
            Empty board
          </Button>
        </div>
      </Section>
    </>
  );
}
