import { type Armies, priceOfRetreat, roundChance, type Rules } from '@annales/territorium';
import { type ComponentProps, type ReactElement, useDeferredValue, useId, useState } from 'react';
import { Button } from '../../../frame/button';
import { Range } from '../../../frame/range';
import { Refusal } from '../../../frame/states';
import { unitCount } from '../../phrases';
import { useOdds } from '../use-odds';
import { chance } from '../wording';
import styles from './phase.module.css';

export interface Orders {
  /** One round; or with a number, on until the battle ends or the invaders are down to so many. */
  readonly onFight: (downTo?: number) => void;
  readonly onRetreat: () => void;
  readonly busy: boolean;
  readonly refusal?: string;
}

interface ChoicesProps extends Orders {
  readonly rules: Rules;
  readonly armies: Armies;
}

export function Choices({ rules, armies, onFight, onRetreat, busy, refusal }: ChoicesProps): ReactElement {
  const [chosen, setChosen] = useState(0);
  const downTo = chosen < armies.invaders ? chosen : 0;
  const { conquest } = useOdds(rules, armies, useDeferredValue(downTo));
  const price = priceOfRetreat(rules, armies.invaders);
  const until = downTo === 0 ? 'the battle ends' : `you win, or are down to ${unitCount(downTo)}`;
  return (
    <div className={styles.choices}>
      <Choice label="Attack" disabled={busy} onClick={() => onFight()}>
        <b>{chance(roundChance(rules, armies, 'attack'))}</b> to win one round
      </Choice>
      <Choice label="Retreat" disabled={busy} onClick={onRetreat}>
        <b>{chance(roundChance(rules, armies, 'retreat'))}</b> to get away,{' '}
        {price > 0 ? `at a cost of ${price}` : 'at no cost'}
      </Choice>
      <Choice
        once
        autoFocus
        variant="primary"
        label="Fight on"
        disabled={busy}
        onClick={() => onFight(downTo)}
      >
        <b>{chance(conquest)}</b> to conquer
      </Choice>
      <label className={styles.until}>
        <span>
          Fight on until {until}.{downTo === 0 && armies.invaders > 1 && ' Slide to stop sooner.'}
        </span>
        <Range
          max={armies.invaders - 1}
          value={downTo}
          disabled={armies.invaders < 2}
          aria-valuetext={until}
          onChange={setChosen}
        />
      </label>
      <Refusal>{refusal}</Refusal>
    </div>
  );
}

function Choice({
  label,
  children,
  ...button
}: ComponentProps<typeof Button> & { readonly label: string }): ReactElement {
  const note = useId();
  return (
    <>
      <Button {...button} aria-describedby={note}>
        {label}
      </Button>
      <p id={note}>{children}</p>
    </>
  );
}
