import { type ReactElement, useEffect, useRef } from 'react';
import type { Chapter, Passage } from './account';
import styles from './chapters.module.css';
import { Disclosure, HeldDisclosure } from './disclosure';
import { Figure } from './figure';
import { RawEvents } from './raw-events';
import type { Bookmark } from './use-bookmark';

/** The first engagement stands open until the reader says otherwise, to show what the rest hold. */
const FIRST = '1';
const NONE = 'none';

interface ChaptersProps {
  readonly chapters: readonly Chapter[];
  readonly bookmark: Bookmark;
}

export function Chapters({ chapters, bookmark }: ChaptersProps): ReactElement {
  return (
    <ol aria-label="Skirmishes" className={styles.chapters}>
      {chapters.map(({ skirmish, heading, passages, ending }) => (
        <li key={skirmish ?? heading} className={styles.chapter}>
          <Disclosure
            startsOpen
            className={styles.title}
            summary={
              <>
                {skirmish && <span className={styles.number}>Skirmish {skirmish} </span>}
                {heading}
              </>
            }
          >
            <ol className={styles.passages}>
              {passages.map((passage) => (
                <Engagement key={passage.engagement} passage={passage} bookmark={bookmark} />
              ))}
            </ol>
            {ending && <p className={styles.ending}>{ending}.</p>}
          </Disclosure>
        </li>
      ))}
    </ol>
  );
}

interface EngagementProps {
  readonly passage: Passage;
  readonly bookmark: Bookmark;
}

function Engagement({ passage, bookmark }: EngagementProps): ReactElement {
  const { heading, happenings, events } = passage;
  const number = String(passage.engagement);
  const open = (bookmark.get('engagement') ?? FIRST) === number;
  const marked = bookmark.get('engagement') === number;
  const item = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (marked) item.current?.scrollIntoView({ block: 'nearest' });
  }, [marked]);

  const gist = happenings.map(({ sentence }) => sentence).join(' ');
  return (
    <li ref={item} className={styles.passage} data-open={open}>
      <HeldDisclosure
        open={open}
        onToggle={() => bookmark.set({ engagement: open ? NONE : number })}
        summary={
          <span className={styles.entry}>
            <b>{heading}</b> {!open && <span className={styles.gist}>{gist}</span>}
          </span>
        }
      >
        <ul aria-label={heading} className={styles.happenings}>
          {happenings.map(({ kind, sentence, working }) => (
            <li key={`${sentence} ${working.label}`} data-kind={kind}>
              <p className={styles.sentence}>{sentence}</p>
              <div className={styles.working}>
                <Figure working={working} />
              </div>
            </li>
          ))}
        </ul>
        <div className={styles.raw}>
          <RawEvents events={events} />
        </div>
      </HeldDisclosure>
    </li>
  );
}
