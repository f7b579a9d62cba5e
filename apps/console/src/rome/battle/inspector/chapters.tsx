import type { HappeningKind } from '@annales/rome';
import type { ReactElement } from 'react';
import { Disclosure } from '../../../inspector/disclosure';
import { Passage as FoldedPassage } from '../../../inspector/passage';
import { RawEvents } from '../../../inspector/raw-events';
import type { Chapter, Passage } from './account';
import type { Bookmark } from './bookmark';
import styles from './chapters.module.css';
import { placeOf } from './place';

const GRAVE: readonly HappeningKind[] = ['broke', 'caught'];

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
  const { engagement, heading, happenings, events } = passage;
  return (
    <FoldedPassage
      number={engagement}
      heading={heading}
      happenings={happenings.map((happening) => ({ ...happening, grave: GRAVE.includes(happening.kind) }))}
      mark={bookmark.get('engagement')}
      onMark={(mark) => bookmark.set({ engagement: mark })}
    >
      <RawEvents events={events} placeOf={placeOf} />
    </FoldedPassage>
  );
}
