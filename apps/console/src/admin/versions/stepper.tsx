import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../frame/button';
import { useGame } from '../games/use-game';
import styles from './versions.module.css';

export function Stepper({ version }: { readonly version: number }): ReactElement | null {
  const { data: game } = useGame();
  const navigate = useNavigate();
  if (!game) return null;
  const last = game.damage ? game.damage.damagedAt - 1 : game.version;
  const go = (to: number): void =>
    void navigate(`/admin/games/${game.id}/versions/${to}`, { preventScrollReset: true });
  return (
    <form className={styles.stepper} action={(form) => go(Number(form.get('version')))}>
      <Button aria-label="Previous event" disabled={version <= 1} onClick={() => go(version - 1)}>
        ‹
      </Button>
      <input
        key={version}
        name="version"
        type="number"
        aria-label="Version"
        required
        min={1}
        max={last}
        defaultValue={version}
      />
      <Button aria-label="Next event" disabled={version >= last} onClick={() => go(version + 1)}>
        ›
      </Button>
      <Button type="submit">Go</Button>
    </form>
  );
}
