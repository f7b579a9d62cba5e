import type { ReactElement } from 'react';
import { Dialog } from '../../../frame/dialog';
import { territoryCount } from '../../phrases';
import { MapLink } from '../../setup/map-link';
import { useTable } from '../table';
import { useLetter } from '../use-letter';
import { BoardList } from './board-list';
import { HowToPlay } from './how-to-play';
import styles from './reference.module.css';

export type Reference = 'rules' | 'list' | 'share';

interface ReferencesProps {
  readonly open: Reference | undefined;
  readonly onOpen: (reference: Reference | undefined) => void;
  readonly onSelect: (territory: string) => void;
}

/** What a player can look up without leaving the table. */
export function References({ open, onOpen, onSelect }: ReferencesProps): ReactElement | null {
  const { map, rules } = useTable().view;
  const close = (): void => onOpen(undefined);
  useLetter('l', () => onOpen('list'));

  function goTo(territory: string): void {
    onSelect(territory);
    close();
  }

  switch (open) {
    case undefined:
      return null;
    case 'rules':
      return (
        <Dialog title="How to play" size="medium" onClose={close}>
          <HowToPlay rules={rules} />
        </Dialog>
      );
    case 'list':
      return (
        <Dialog title="The board as a list" size="medium" onClose={close}>
          <BoardList onSelect={goTo} />
        </Dialog>
      );
    case 'share':
      return (
        <Dialog title="Share this map" onClose={close}>
          <p className={styles.lead}>
            The seed “{map.seed}” with {territoryCount(map.territories.length)} always draws this land. The
            link starts a new game on it, and tells nothing of this one.
          </p>
          <MapLink seed={map.seed} territories={map.territories.length} />
        </Dialog>
      );
  }
}
