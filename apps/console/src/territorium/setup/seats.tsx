import { colourName, COLOURS } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { CloseButton } from '../../frame/close-button';
import { Note, Section } from '../../frame/section';
import { OPEN_SEAT } from '../../online/wording';
import { ColourPicker } from './colour-picker';
import {
  FEWEST_SEATS,
  type Lineup,
  type Player,
  recoloured,
  seatsOf,
  type Style,
  STYLES,
  withAnotherSeat,
} from './lineup';
import styles from './setup.module.css';

const PLAYER_NAMES: Readonly<Record<Player, string>> = {
  me: 'Human',
  open: OPEN_SEAT,
  aggressive: 'Aggressive',
  defensive: 'Defensive',
  expansive: 'Expansive',
};

const STYLE_NOTES: Readonly<Record<Style, string>> = {
  aggressive: 'Hunts you down, attacks on a slim lead and never retreats.',
  defensive: 'Fortifies its borders, and strikes only when it is sure.',
  expansive: 'Scouts, and races for empty land before it picks a fight.',
};

interface SeatsProps {
  readonly lineup: Lineup;
  readonly onChange: (lineup: Lineup) => void;
}

export function Seats({ lineup, onChange }: SeatsProps): ReactElement {
  return (
    <Section title="Players" level={2} aside="In the order of play">
      <ol className={styles.seats}>
        {lineup.map((seat, place) => (
          <li key={place}>
            <ColourPicker colour={seat.side} onChange={(to) => onChange(recoloured(lineup, seat.side, to))} />
            <select
              aria-label={`Who plays ${colourName(seat.side)}`}
              value={seat.player}
              onChange={({ target }) =>
                onChange(lineup.with(place, { ...seat, player: target.value as Player }))
              }
            >
              {Object.entries(PLAYER_NAMES).map(([player, label]) => (
                <option key={player} value={player}>
                  {label}
                </option>
              ))}
            </select>
            {lineup.length > FEWEST_SEATS && (
              <CloseButton
                label={`Remove ${colourName(seat.side)}`}
                onClick={() => onChange(lineup.toSpliced(place, 1))}
              />
            )}
          </li>
        ))}
      </ol>
      {lineup.length < COLOURS.length && (
        <Button className={styles.add} onClick={() => onChange(withAnotherSeat(lineup))}>
          Add a player
        </Button>
      )}
      {seatsOf(lineup, 'me') > 1 && (
        <Note>The humans take turns at this screen. The map is hidden in between.</Note>
      )}
      <dl className={styles.manners}>
        {STYLES.map((style) => (
          <div key={style}>
            <dt>{PLAYER_NAMES[style]}</dt>
            <dd>{STYLE_NOTES[style]}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
