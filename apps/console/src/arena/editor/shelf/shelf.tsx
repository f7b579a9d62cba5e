import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { useBookmark } from '../../../inspector/use-bookmark';
import panel from '../../../replay/replay-panel.module.css';
import type { Open } from '../use-opening';
import { Examples } from './examples';
import { Reference } from './reference';
import { SavedSoldiers } from './saved-soldiers';
import styles from './shelf.module.css';

const TITLES = { reference: 'Reference', examples: 'Examples', saved: 'Saved' };

/** What there is to read, and to start from. */
export function Shelf({ onOpen }: { readonly onOpen: Open }): ReactElement {
  const bookmark = useBookmark<'shelf'>();
  const shown = Object.keys(TITLES).find((name) => name === bookmark.get('shelf')) ?? 'reference';
  return (
    <Tabs.Root className={styles.shelf} value={shown} onValueChange={(shelf) => bookmark.set({ shelf })}>
      <div className={panel.head}>
        <Tabs.List className={panel.tabs} aria-label="Beside the code">
          {Object.entries(TITLES).map(([name, title]) => (
            <Tabs.Trigger key={name} value={name}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Content value="reference" className={styles.page}>
        <Reference />
      </Tabs.Content>
      <Tabs.Content value="examples" className={styles.page}>
        <Examples onOpen={onOpen} />
      </Tabs.Content>
      <Tabs.Content value="saved" className={styles.page}>
        <SavedSoldiers onOpen={onOpen} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
