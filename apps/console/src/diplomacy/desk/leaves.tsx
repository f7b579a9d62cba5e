import { Tabs } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../frame/button';
import { CloseButton } from '../../frame/close-button';
import styles from './desk.module.css';

/** One tab of the panel. */
export interface Leaf {
  readonly name: string;
  /** Follows the name on a phone, where the leaf is out of sight. */
  readonly tally?: string;
  readonly content: ReactNode;
}

interface LeavesProps {
  readonly leaves: readonly Leaf[];
  readonly onOpen: (name: string | undefined) => void;
}

/** A tab's value goes into its ids, which can hold no space. */
const valueOf = (name: string): string => encodeURIComponent(name);

export function Leaves({ leaves, open, onOpen }: LeavesProps & { readonly open: string }): ReactElement {
  return (
    <Tabs.Root
      className={styles.leaves}
      value={valueOf(open)}
      onValueChange={(value) => onOpen(decodeURIComponent(value))}
    >
      <div className={styles.head}>
        <Tabs.List className={styles.tabs} aria-label="Panels">
          {leaves.map(({ name }) => (
            <Tabs.Trigger key={name} value={valueOf(name)}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <div className={styles.phoneOnly}>
          <CloseButton label="Close the panel" onClick={() => onOpen(undefined)} />
        </div>
      </div>
      {leaves.map(({ name, content }) => (
        // Kept while out of sight, so that half-typed orders are not lost.
        <Tabs.Content
          key={name}
          value={valueOf(name)}
          forceMount
          hidden={name !== open}
          className={styles.leaf}
        >
          {content}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

/** On a phone, these bring the panel out. */
export function LeafButtons({ leaves, onOpen }: LeavesProps): ReactElement {
  return (
    <div role="group" aria-label="Panels" className={styles.buttons}>
      {leaves.map(({ name, tally }) => (
        <Button key={name} variant="quiet" size="small" onClick={() => onOpen(name)}>
          {name} {tally}
        </Button>
      ))}
    </div>
  );
}
