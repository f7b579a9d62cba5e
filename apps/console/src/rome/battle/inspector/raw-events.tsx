import type { BattleEvent } from '@annales/rome';
import type { ReactElement } from 'react';
import { Disclosure } from './disclosure';
import styles from './inspector.module.css';

export function RawEvents({ events }: { readonly events: readonly BattleEvent<object>[] }): ReactElement {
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

function placeOf(event: BattleEvent<object>): string {
  const { data } = event;
  const places = [
    'skirmish' in data && `skirmish ${data.skirmish}`,
    'engagement' in data && `engagement ${data.engagement}`,
    'version' in event && `version ${String(event.version)}`,
  ];
  return places.filter(Boolean).join(' · ');
}
