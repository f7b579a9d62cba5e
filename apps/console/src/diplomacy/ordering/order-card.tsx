import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '../../frame/button';
import { Card } from '../desk/card';
import type { Desk } from '../desk/desk';
import { Emblem, UnitToken } from '../map';
import { PowerUpMenu } from '../power-ups/power-up-menu';
import { type Draft, menuOf } from './draft';
import { orderIn, siteInWords, unitOrderedIn } from './order-words';
import type { Ordering } from './ordering';
import styles from './ordering.module.css';

interface OrderCardProps {
  readonly desk: Desk;
  readonly draft: Draft;
  readonly ordering: Ordering;
}

/** A unit's legal orders, and whatever must be asked to finish one. It borrows the focus while it is open. */
export function OrderCard({ desk, draft, ordering }: OrderCardProps): ReactElement {
  const { situation } = desk;
  const { power, at } = draft;
  const { question, choose, cancel } = ordering;
  const unit = unitOrderedIn(situation, at);
  const card = useRef<HTMLElement>(null);
  const [opener] = useState(document.activeElement);

  useEffect(() => {
    if (!card.current?.contains(document.activeElement)) card.current?.focus({ preventScroll: true });
  }, [draft]);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    },
    [opener],
  );

  function withdraw(): void {
    desk.withdraw(power, at);
    cancel();
  }

  return (
    <Card
      ref={card}
      emblem={
        unit ? <UnitToken power={unit.power} kind={unit.kind} size={24} /> : <Emblem side={power} size={24} />
      }
      title={siteInWords(situation, at)}
      actions={
        orderIn(desk.orders[power], at) && (
          <Button variant="quiet" size="small" onClick={withdraw}>
            Withdraw
          </Button>
        )
      }
      onClose={cancel}
    >
      <div role="group" aria-label="Orders" className={styles.menu}>
        {menuOf(situation, draft).map((choice) => (
          <Button
            key={choice.label}
            aria-pressed={'draft' in choice ? choice.draft.type === draft.type : undefined}
            onClick={() => choose(choice)}
          >
            {choice.label}
          </Button>
        ))}
      </div>
      <PowerUpMenu desk={desk} draft={draft} ordering={ordering} />
      {question && (
        <div role="group" aria-label={question.prompt} className={styles.answers}>
          <em role="status">{question.prompt}</em>
          {question.choices.map((choice) => (
            <button key={choice.label} type="button" onClick={() => choose(choice)}>
              {choice.label}
            </button>
          ))}
        </div>
      )}
    </Card>
  );
}
