import { tellEnding } from '@annales/rome';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../../frame/button';
import { Outcome } from '../outcome/outcome';
import { PRESENTATIONS } from '../presentations';
import type { BattleRecord } from '../record';
import styles from './battle-screen.module.css';

interface BattleScreenProps {
  readonly record: BattleRecord;
  readonly onDone: () => void;
  /** Further ways on from the summary. */
  readonly children?: ReactNode;
}

export function BattleScreen({ record, onDone, children }: BattleScreenProps): ReactElement {
  const { Stage } = PRESENTATIONS[record.battle.resolver];
  const [over, setOver] = useState(false);
  if (!over) return <Stage record={record} onEnd={() => setOver(true)} />;
  return (
    <>
      <Outcome record={record} />
      <div className={styles.foot}>
        <Button once onClick={() => setOver(false)}>
          Watch again
        </Button>
        {children}
        <Button
          once
          autoFocus
          variant="primary"
          aria-description={tellEnding(record.ending)}
          onClick={onDone}
        >
          Continue
        </Button>
      </div>
    </>
  );
}
