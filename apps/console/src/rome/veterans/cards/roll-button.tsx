import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-unfurled';
import { Button } from '../../../frame/button';
import { Icon } from '../../../frame/icon';
import styles from './squad-card.module.css';

interface RollButtonProps {
  /** The name of the squad's type. */
  readonly of: string;
  readonly onClick: () => void;
}

export function RollButton({ of, onClick }: RollButtonProps): ReactElement {
  return (
    <Button
      variant="quiet"
      size="small"
      className={styles.roll}
      aria-label={`Roll of the ${of}`}
      onClick={onClick}
    >
      <Icon svg={scroll} />
      Roll
    </Button>
  );
}
