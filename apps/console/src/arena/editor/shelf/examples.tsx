import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import rows from '../../../frame/rows.module.css';
import { MIND_NAMES } from '../../wording';
import { CodeEditor } from '../code-editor';
import type { Open } from '../use-opening';
import styles from './shelf.module.css';

const EXAMPLES = [
  { name: 'The template', about: 'Where everyone begins.', source: SOLDIER_SOURCES.template },
  { name: MIND_NAMES.easy, about: 'The first to beat.', source: SOLDIER_SOURCES.easy },
  { name: MIND_NAMES.medium, about: 'A fair test.', source: SOLDIER_SOURCES.medium },
  { name: MIND_NAMES.smart, about: 'The contest’s champion.', source: SOLDIER_SOURCES.smart },
];

export function Examples({ onOpen }: { readonly onOpen: Open }): ReactElement {
  const [read, setRead] = useState<(typeof EXAMPLES)[number]>();

  function startFrom(source: string): void {
    setRead(undefined);
    onOpen(source);
  }

  return (
    <>
      <ul>
        {EXAMPLES.map((example) => (
          <li key={example.name} className={rows.row}>
            <div className={rows.words}>
              <span className={rows.name}>{example.name}</span>
              <small>{example.about}</small>
            </div>
            <Button size="small" aria-label={`Read ${example.name}`} onClick={() => setRead(example)}>
              Read
            </Button>
          </li>
        ))}
      </ul>
      {read && (
        <Dialog
          title={read.name}
          size="wide"
          onClose={() => setRead(undefined)}
          actions={
            <Button once variant="primary" onClick={() => startFrom(read.source)}>
              Start from this
            </Button>
          }
        >
          <div className={styles.reader}>
            <CodeEditor label={`The code of ${read.name}`} source={read.source} />
          </div>
        </Dialog>
      )}
    </>
  );
}
