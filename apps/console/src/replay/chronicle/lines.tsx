import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useRef } from 'react';
import { type Passage, placeAt } from '../passages';
import { useReplay } from '../replay';
import styles from './chronicle.module.css';
import { Line } from './line';

const USUAL_HEIGHT = 50;

/** Draws only the lines in view, and keeps the present one among them. */
export function Lines({ lines }: { readonly lines: readonly Passage[] }): ReactElement {
  const { kit, version } = useReplay();
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing that it returns reaches a memoised component
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    overscan: 4,
    scrollPaddingStart: USUAL_HEIGHT,
    scrollPaddingEnd: 2 * USUAL_HEIGHT,
    useFlushSync: false,
  });

  const present = placeAt(lines, version);
  // On a phone the list has no height until its sheet is opened.
  const isOpen = Boolean(list.scrollRect?.height);
  // Lines grow as the computers' reasons arrive, so the present one is followed until the reader takes over.
  const height = list.getTotalSize();
  const leftAt = useRef<number>(undefined);
  function leave(): void {
    leftAt.current = present;
  }
  useEffect(() => {
    if (!isOpen || leftAt.current === present) return;
    leftAt.current = undefined;
    list.scrollToIndex(present);
  }, [list, present, isOpen, height]);

  return (
    <div ref={scroller} className={styles.scroller} onWheel={leave} onPointerDown={leave} onFocus={leave}>
      <ol aria-label="Chronicle" style={{ height }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const passage = lines[index];
          return (
            passage && (
              <li
                key={index}
                ref={list.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={lines.length}
                style={{ top: start }}
              >
                {passage.turn !== lines[index - 1]?.turn && (
                  <h2 className={styles.date}>{kit.turnName(passage.turn)}</h2>
                )}
                <Line passage={passage} />
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}
