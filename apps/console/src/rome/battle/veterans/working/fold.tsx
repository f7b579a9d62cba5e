import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { HeldDisclosure } from '../../../../inspector/disclosure';
import { leadsThrough, markOf, type Trail } from './trail';
import styles from './working.module.css';

export interface Reader {
  readonly trail: Trail;
  /** As the URL has it. */
  readonly mark?: string;
  readonly onMark: (mark: string) => void;
}

interface FoldProps {
  readonly place: Trail;
  readonly reader: Reader;
  readonly summary: ReactNode;
  readonly className?: string;
  /** Called only while it is open. */
  readonly children: () => ReactNode;
}

/** A round, a bout or a duel, as an item of a list. Opening one folds the others away. */
export function Fold({ place, reader, summary, className, children }: FoldProps): ReactElement {
  const open = leadsThrough(reader.trail, place);
  const item = useRef<HTMLLIElement>(null);

  const bringIntoView = useEffectEvent(() => {
    if (reader.mark !== markOf(place)) return;
    // What has opened may be taller than the window, and then its heading matters most.
    item.current?.scrollIntoView({ block: 'nearest' });
    item.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    if (open) bringIntoView();
  }, [open]);

  return (
    <li ref={item} className={clsx(styles.fold, className)} data-open={open}>
      <HeldDisclosure
        open={open}
        summary={summary}
        onToggle={() => reader.onMark(markOf(open ? place.slice(0, -1) : place))}
      >
        {open && children()}
      </HeldDisclosure>
    </li>
  );
}
