import type { Seating } from '@annales/client';
import type { ReactElement } from 'react';
import { Refusal } from '../frame/states';
import type { ReplayKit } from '../replay/kit';
import styles from './seat-picker.module.css';
import { ME, seatsMe } from './seating';

interface SeatPickerProps {
  readonly kit: ReplayKit;
  readonly seating: Seating;
  readonly onChange: (seating: Seating) => void;
}

export function SeatPicker({ kit, seating, onChange }: SeatPickerProps): ReactElement {
  return (
    <div>
      <ul className={styles.seats}>
        {seating.map(({ side, player }, place) => (
          <li key={side} className={styles.seat}>
            <kit.Emblem side={side} size={26} />
            <span>{kit.sideName(side)}</span>
            <select
              aria-label={`Who plays ${kit.sideName(side)}`}
              value={player}
              onChange={({ target }) => onChange(seating.with(place, { side, player: target.value }))}
            >
              <option value={ME}>Me</option>
              {kit.computerPlayers.map((computer) => (
                <option key={computer} value={computer}>
                  Computer, {computer}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
      {!seatsMe(seating) && <Refusal>Take at least one seat: computers do not play on alone.</Refusal>}
    </div>
  );
}
