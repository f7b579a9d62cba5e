import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { HeldDisclosure } from './disclosure';
import { Figure, type Working } from './figure';
import styles from './passage.module.css';

/** The first passage stands open until the reader says otherwise, to show what the rest hold. */
const FIRST = '1';
const NONE = 'none';

export interface Happening {
  readonly sentence: string;
  readonly working: Working;
  /** It is told in red. */
  readonly grave?: boolean;
}

interface PassageProps {
  /** From 1. */
  readonly number: number;
  readonly heading: string;
  /** Stands for the happenings while they are folded away. Without it, all their sentences do. */
  readonly gist?: string;
  readonly happenings: readonly Happening[];
  /** Which passage the reader has open, as `onMark` last gave it. */
  readonly mark?: string;
  readonly onMark: (mark: string) => void;
  /** Its raw events. */
  readonly children: ReactNode;
}

/** One exchange of blows, as an item of a list. It opens on what happened, and on the figures behind that. */
export function Passage(props: PassageProps): ReactElement {
  const { heading, happenings, mark, onMark, children } = props;
  const number = String(props.number);
  const open = (mark ?? FIRST) === number;
  const marked = mark === number;
  const item = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (marked) item.current?.scrollIntoView({ block: 'nearest' });
  }, [marked]);

  const gist = props.gist ?? happenings.map(({ sentence }) => sentence).join(' ');
  return (
    <li ref={item} className={styles.passage} data-open={open}>
      <HeldDisclosure
        open={open}
        onToggle={() => onMark(open ? NONE : number)}
        summary={
          <span className={styles.entry}>
            <b>{heading}</b> {!open && <span className={styles.gist}>{gist}</span>}
          </span>
        }
      >
        <ul aria-label={heading} className={styles.happenings}>
          {happenings.map(({ sentence, working, grave }) => (
            <li key={`${sentence} ${working.label}`} data-grave={grave}>
              <p className={styles.sentence}>{sentence}</p>
              <div className={styles.working}>
                <Figure working={working} />
              </div>
            </li>
          ))}
        </ul>
        <div className={styles.raw}>{children}</div>
      </HeldDisclosure>
    </li>
  );
}
