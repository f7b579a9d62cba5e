import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Refusal } from '../../frame/states';
import styles from './setup.module.css';
import { type Fight, SERIES_LENGTH } from './use-fight';

interface FightButtonsProps {
  readonly fight: Fight;
  /** The words for a single battle. */
  readonly action: string;
  readonly variant?: 'primary' | 'plain';
}

/** The foot of a form, whose submission fights a single battle. */
export function FightButtons({ fight, action, variant = 'primary' }: FightButtonsProps): ReactElement {
  const isBusy = fight.underWay !== undefined;
  return (
    <div>
      <Refusal>{fight.refusal}</Refusal>
      <div className={styles.buttons}>
        <Button once type="submit" variant={variant} disabled={isBusy}>
          {action}
        </Button>
        <Button once disabled={isBusy} onClick={() => fight.start('series')}>
          Fight {SERIES_LENGTH} battles
        </Button>
      </div>
      <div className={styles.underWay}>
        <p role="status">{isBusy && 'The armies are fighting…'}</p>
        {fight.underWay === 'battle' && (
          <Button variant="quiet" size="small" onClick={fight.callOff}>
            Call it off
          </Button>
        )}
      </div>
    </div>
  );
}
