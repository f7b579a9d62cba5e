import { diplomacy } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Segmented } from '../../frame/segmented';
import { computerName } from '../../online/wording';
import { COMPUTERS } from '../computers';
import { Emblem } from '../map/pieces/emblem';
import { powerName } from '../map/powers';
import styles from './setup.module.css';

export interface Lineup {
  /** `me`, `open` or a computer's name, for each power in turn. */
  readonly players: readonly string[];
  readonly powers: 'dealt' | 'chosen';
}

const PLAYERS = [
  { value: 'me', label: 'Me, on this screen' },
  { value: 'open', label: 'A friend, by invitation' },
  ...COMPUTERS.map((value) => ({ value, label: computerName(value) })),
];

const DEALINGS = [
  { value: 'dealt', label: 'Powers by lot' },
  { value: 'chosen', label: 'Choose powers' },
] as const;

export function Seats({
  lineup,
  onChange,
}: {
  readonly lineup: Lineup;
  readonly onChange: (lineup: Lineup) => void;
}): ReactElement {
  const { players, powers } = lineup;
  return (
    <>
      <Segmented
        label="Powers"
        choices={DEALINGS}
        value={powers}
        onChange={(chosen) => onChange({ players, powers: chosen })}
      />
      <div className={styles.seats}>
        {diplomacy.sides.map((power, index) => (
          <label key={power}>
            {powers === 'chosen' && <Emblem side={power} size={28} />}
            <span>{powers === 'chosen' ? powerName(power) : `Seat ${index + 1}`}</span>
            <select
              value={players[index]}
              onChange={({ target }) => onChange({ powers, players: players.with(index, target.value) })}
            >
              {PLAYERS.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </>
  );
}
