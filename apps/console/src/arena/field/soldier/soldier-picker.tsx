import { TEAMS } from '@annales/arena';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { Cast } from '../looks';
import styles from './soldier.module.css';

interface SoldierPickerProps {
  readonly cast: Cast;
  readonly selected?: number;
  readonly onSelect: (soldier: number | undefined) => void;
}

export function SoldierPicker({ cast, selected, onSelect }: SoldierPickerProps): ReactElement {
  const picker = useRef<HTMLSelectElement>(null);
  const shown = useRef(selected);
  // The panel changes with the soldier, and may take away the control that had the keyboard.
  useEffect(() => {
    const held = document.activeElement;
    const isLost = held === document.body || held?.closest('[hidden]');
    if (selected !== shown.current && isLost) picker.current?.focus();
    shown.current = selected;
  }, [selected]);
  return (
    <select
      ref={picker}
      aria-label={`${cast.noun.charAt(0).toUpperCase()}${cast.noun.slice(1)} to follow`}
      className={styles.picker}
      value={selected ?? ''}
      onChange={({ target }) => onSelect(target.value === '' ? undefined : Number(target.value))}
    >
      <option value="">Pick a {cast.noun}, here or on the field</option>
      <Roll cast={cast} />
    </select>
  );
}

/** Thousands of options, which must not be rendered again with every round. */
const Roll = memo(function Roll({ cast }: { readonly cast: Cast }): ReactElement[] {
  return TEAMS.map((team) => (
    <optgroup key={team} label={cast.sides[team].name}>
      {cast.soldiers
        .filter((soldier) => soldier.team === team)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </optgroup>
  ));
});
