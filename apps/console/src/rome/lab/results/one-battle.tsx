import { diceFromSeed } from '@annales/engine';
import { type Battle, fightBattle } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import { Button } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { Inspector } from '../../battle/inspector/inspector';
import { recordOf } from '../../battle/record';
import { BattleScreen } from '../../battle/screen/battle-screen';
import styles from './results.module.css';

interface OneBattleProps {
  readonly battle: Battle;
  readonly seed: string;
  readonly watching: boolean;
  readonly onWatch: (watching: boolean) => void;
}

/** The inspector waits until the battle has been watched, so as not to give its end away. */
export function OneBattle({ battle, seed, watching, onWatch }: OneBattleProps): ReactElement {
  const record = useMemo(() => recordOf(fightBattle(battle, {}, diceFromSeed(seed)).events), [battle, seed]);
  const stop = (): void => onWatch(false);
  return (
    <>
      <div className={styles.action}>
        <Button onClick={() => onWatch(true)}>Watch this battle</Button>
      </div>
      {watching ? (
        <Dialog size="wide" title="A trial of arms" onClose={stop}>
          <BattleScreen record={record} onDone={stop} />
        </Dialog>
      ) : (
        <Inspector record={record} />
      )}
    </>
  );
}
