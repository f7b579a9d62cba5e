import {
  checkPowerUp,
  POWER_UP_KINDS,
  POWER_UP_NAMES,
  powerUpInWords,
  type PowerUpKind,
} from '@annales/diplomacy/extras';
import type { ReactElement } from 'react';
import { CloseButton } from '../../frame/close-button';
import rows from '../../frame/rows.module.css';
import { Note, Section } from '../../frame/section';
import type { Desk } from '../desk/desk';
import type { Hand } from './hand';
import { PowerUpIcon } from './power-up-icon';
import styles from './power-ups.module.css';

const EFFECTS: Readonly<Record<PowerUpKind, string>> = {
  march: 'After its order, a unit goes on to an empty neighbour.',
  sanctuary: 'For one season, no other power can enter a province of yours.',
  reserves: 'For one season, a unit fights with one more strength.',
};

export function HandSection({ desk }: { readonly desk: Desk }): ReactElement | null {
  const { hand } = desk;
  if (!hand) return null;
  const kinds = POWER_UP_KINDS.filter((kind) => hand.held.includes(kind));
  return (
    <Section title="Power-ups" level={2}>
      {kinds.length > 0 && (
        <ul>
          {kinds.map((kind) => (
            <HandRow key={kind} desk={desk} hand={hand} kind={kind} />
          ))}
        </ul>
      )}
      <Note>
        {kinds.length > 0
          ? 'To play one in spring or autumn, choose its unit, or for a sanctuary, a unit or an empty centre.'
          : 'You hold none. As each autumn ends, every power but the leader earns one.'}
      </Note>
    </Section>
  );
}

interface HandRowProps {
  readonly desk: Desk;
  readonly hand: Hand;
  readonly kind: PowerUpKind;
}

function HandRow({ desk: { situation, orders }, hand, kind }: HandRowProps): ReactElement {
  const name = POWER_UP_NAMES[kind];
  const count = hand.held.filter((held) => held === kind).length;
  const played = hand.played.find((powerUp) => powerUp.kind === kind);
  // The unit's order may have changed since.
  const checked = played && checkPowerUp(situation, hand.power, orders[hand.power] ?? [], played);
  return (
    <li className={rows.row}>
      <span className={styles.sign}>
        <PowerUpIcon kind={kind} />
      </span>
      <div className={rows.words}>
        <span>
          {played ? <strong>{powerUpInWords(situation.board, played)}</strong> : name}
          {count > 1 && ` (${count} held)`}
        </span>
        {checked?.ok === false ? (
          <small data-doubt className={styles.doubt}>
            {checked.detail}
          </small>
        ) : (
          <small>{EFFECTS[kind]}</small>
        )}
      </div>
      {played && <CloseButton label={`Withdraw: ${name}`} onClick={() => hand.withdraw(kind)} />}
    </li>
  );
}
