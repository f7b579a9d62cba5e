import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import styles from './drop-zone.module.css';

const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog')).ImportDialog }));

/** Imports a file that is dropped anywhere on the page. */
export function DropZone(): ReactElement {
  const [hovering, setHovering] = useState(false);
  const [dropped, setDropped] = useState<{ file: File; at: number }>();

  useEffect(() => {
    const leaving = new AbortController();
    // Entering one element comes before leaving the last, so the count is nought only outside the window.
    let depth = 0;
    function on(type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', depthAfter: () => number): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        depth = Math.max(0, depthAfter());
        setHovering(depth > 0);
        const file = event.dataTransfer.files.item(0);
        if (type === 'drop' && file) setDropped({ file, at: event.timeStamp });
      };
      addEventListener(type, listener, { signal: leaving.signal });
    }
    on('dragenter', () => depth + 1);
    on('dragover', () => depth);
    on('dragleave', () => depth - 1);
    on('drop', () => 0);
    return () => leaving.abort();
  }, []);

  return (
    <Suspense>
      {hovering && (
        <div className={styles.zone}>
          <p>Drop a game’s log to import it</p>
        </div>
      )}
      {dropped && <ImportDialog key={dropped.at} file={dropped.file} onClose={() => setDropped(undefined)} />}
    </Suspense>
  );
}
