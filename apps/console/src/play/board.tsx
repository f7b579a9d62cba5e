import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import styles from './board.module.css';
import { ConnectionNotice } from './connection-notice';

interface BoardProps {
  readonly bar: ReactNode;
  /** Is told how many pixels of its foot the panel covers. */
  readonly map: (covered: number) => ReactNode;
  /** Cards and tools, which stand at the foot of the map. */
  readonly overMap?: ReactNode;
  readonly panel: ReactNode;
  /** On a phone, where the panel is a sheet over the map, it can be put away. */
  readonly panelStowed: boolean;
  readonly strip: ReactNode;
}

/** The layout of a game in play. */
export function Board({ bar, map, overMap, panel, panelStowed, strip }: BoardProps): ReactElement {
  const [covered, setCovered] = useState(0);
  const [raised, setRaised] = useState(false);

  const measure = useCallback((sheet: HTMLElement | null) => {
    if (!sheet) return undefined;
    const observer = new ResizeObserver(() => {
      const isSheet = getComputedStyle(sheet).position === 'absolute';
      if (!sheet.dataset.raised) setCovered(isSheet ? sheet.offsetHeight : 0);
    });
    observer.observe(sheet);
    return () => observer.disconnect();
  }, []);

  return (
    <div className={styles.board}>
      <header className={styles.bar}>{bar}</header>
      <main className={styles.middle}>
        <div className={styles.map}>
          {map(covered)}
          <div className={styles.overMap} style={{ bottom: covered }}>
            {overMap}
          </div>
        </div>
        <div
          ref={measure}
          className={clsx(styles.panel, panelStowed && styles.stowed)}
          data-raised={raised || undefined}
        >
          <button
            type="button"
            className={styles.handle}
            aria-label="Enlarge the panel"
            aria-pressed={raised}
            onClick={() => setRaised(!raised)}
          />
          {panel}
        </div>
      </main>
      <footer className={styles.strip}>
        {strip}
        <ConnectionNotice />
      </footer>
    </div>
  );
}
