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
  useEffect(() => {
    if (isOpen) list.scrollToIndex(present);
  }, [list, present, isOpen]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <ol aria-label="Chronicle" style={{ height: list.getTotalSize() }}>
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
