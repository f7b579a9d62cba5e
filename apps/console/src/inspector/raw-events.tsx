import type { ReactElement } from 'react';
import { Disclosure } from './disclosure';
import styles from './inspector.module.css';

export interface RawEventsProps<Event> {
  readonly events: readonly Event[];
  /** Where in the battle, or in the log, an event stands. */
  readonly placeOf: (event: Event) => string;
}

export function RawEvents<Event extends { readonly type: string }>({
  events,
  placeOf,
}: RawEventsProps<Event>): ReactElement {
  return (
    <ol aria-label="Raw events" className={styles.events}>
      {events.map((event, place) => (
        <li key={`${place} ${event.type}`}>
          <Disclosure
            summary={
              <>
                <code>{event.type}</code> <span className={styles.place}>{placeOf(event)}</span>
              </>
            }
          >
            <pre tabIndex={0}>{JSON.stringify(event, undefined, 2)}</pre>
          </Disclosure>
        </li>
      ))}
    </ol>
  );
}
