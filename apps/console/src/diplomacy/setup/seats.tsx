import type { Board } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { ChoiceField } from '../../frame/field';
import { Note } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { computerName, OPEN_SEAT } from '../../online/wording';
import { COMPUTERS } from '../computers';
import { Emblem } from '../map/pieces/emblem';
import { FEWEST_PLAYERS, type Lineup, NOBODY, playersIn, resized } from './lineup';
import styles from './setup.module.css';

const PLAYERS = [
  { value: 'me', label: 'Me, on this screen' },
  { value: 'open', label: OPEN_SEAT },
  ...COMPUTERS.map((value) => ({ value, label: computerName(value) })),
];

const DEALINGS = [
  { value: 'dealt', label: 'Powers by lot' },
  { value: 'chosen', label: 'Choose powers' },
] as const;

interface SeatsProps {
  readonly board: Board;
  readonly lineup: Lineup;
  readonly onChange: (lineup: Lineup) => void;
}

export function Seats({ board, lineup, onChange }: SeatsProps): ReactElement {
  const { players, powers } = lineup;
  const isChosen = powers === 'chosen';
  const count = playersIn(lineup).length;
  const counts = board.powers.map((_, index) => String(index + 1)).slice(FEWEST_PLAYERS - 1);

  function deal(dealing: Lineup['powers']): void {
    onChange({ ...(dealing === 'dealt' ? resized(lineup, board, count) : lineup), powers: dealing });
  }

  return (
    <>
      <ChoiceField
        label="Players"
        value={String(count)}
        choices={counts.map((value) => ({ value, label: value }))}
        onChange={(chosen) => onChange(resized(lineup, board, Number(chosen)))}
      />
      <Segmented label="Powers" choices={DEALINGS} value={powers} onChange={deal} />
      <div className={styles.seats}>
        {board.powers.slice(0, isChosen ? undefined : count).map(({ id, name }, index) => (
          <label key={id}>
            {isChosen && <Emblem side={id} size={28} />}
            <span>{isChosen ? name : `Seat ${index + 1}`}</span>
            <select
              value={players[index]}
              onChange={({ target }) => onChange({ powers, players: players.with(index, target.value) })}
            >
              {PLAYERS.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
              {isChosen && (
                <option value={NOBODY} disabled={count <= FEWEST_PLAYERS}>
                  Nobody
                </option>
              )}
            </select>
          </label>
        ))}
      </div>
      {players.filter((player) => player === 'me').length > 1 && (
        <Note>
          One screen keeps no secrets: whoever has it can switch to any of its powers, and read their orders.
        </Note>
      )}
      {count < board.powers.length && (
        <Note>A power that nobody plays is in civil disorder: its units only hold.</Note>
      )}
    </>
  );
}
