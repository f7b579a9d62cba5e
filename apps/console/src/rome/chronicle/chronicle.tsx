import { yearOf } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Section } from '../../frame/section';
import { useTable } from '../campaign/table';
import styles from './chronicle.module.css';
import type { Entry } from './entries';
import { EntryLine } from './entry-line';

const MOST_SHOWN = 300;

/** The latest first. */
export function Chronicle(): ReactElement {
  const entries = useTable().entries.slice(-MOST_SHOWN).reverse();
  const turns = [...new Set(entries.map(({ turn }) => turn))];
  return (
    <>
      {turns.map((turn) => (
        <Section key={turn} title={yearOf(turn)}>
          <ul>
            {entries
              .filter((entry) => entry.turn === turn)
              .map((entry) => (
                <Item key={entry.event.version} entry={entry} />
              ))}
          </ul>
        </Section>
      ))}
    </>
  );
}

function Item({ entry }: { readonly entry: Entry }): ReactElement {
  const [raw, setRaw] = useState(false);
  return (
    <li className={styles.item}>
      <EntryLine entry={entry} />
      <Button
        variant="quiet"
        size="small"
        className={styles.toggle}
        aria-label={`JSON of event ${entry.event.version}`}
        aria-expanded={raw}
        onClick={() => setRaw(!raw)}
      >
        JSON
      </Button>
      {raw && <pre tabIndex={0}>{JSON.stringify(entry.event, null, 2)}</pre>}
    </li>
  );
}
