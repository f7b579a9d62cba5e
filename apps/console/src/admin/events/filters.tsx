import { type ReactElement, type SubmitEvent, useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from '../../frame/button';
import { Toggle } from '../toggle';
import { useAddress } from '../use-address';
import styles from './filters.module.css';

const FIELDS = [
  { name: 'type', label: 'Type', type: 'text' },
  { name: 'actor', label: 'Actor', type: 'text' },
  { name: 'from', label: 'From version', type: 'number' },
  { name: 'to', label: 'To version', type: 'number' },
];
const GAME = { name: 'gameId', label: 'Game id', type: 'text' };

export function Filters({ acrossGames }: { readonly acrossGames: boolean }): ReactElement {
  const { fields, linkWith } = useAddress();
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const { search } = useLocation();
  // Back and Forward change the address under the form.
  useEffect(() => form.current?.reset(), [search]);

  const apply = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = [...new FormData(event.currentTarget)] as [string, string][];
    const changes = Object.fromEntries(typed.map(([name, text]) => [name, text.trim()]));
    void navigate(linkWith(changes), { preventScrollReset: true });
  };
  return (
    <div className={styles.filters}>
      <form ref={form} role="search" onSubmit={apply}>
        {(acrossGames ? [GAME, ...FIELDS] : FIELDS).map(({ name, label, type }) => (
          <label key={name} className={styles.field}>
            {label}
            <input
              name={name}
              type={type}
              defaultValue={fields[name] ?? ''}
              autoCapitalize="none"
              spellCheck={false}
            />
          </label>
        ))}
        <Button type="submit">Filter</Button>
      </form>
      <Toggle field="rolled" label="Rolled dice" />
    </div>
  );
}
