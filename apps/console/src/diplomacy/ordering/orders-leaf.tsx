import { kindOf, orderableAreas } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { CloseButton } from '../../frame/close-button';
import { Note, Section } from '../../frame/section';
import { Empty } from '../../frame/states';
import type { Desk } from '../desk/desk';
import { Emblem, nameIn, UnitToken } from '../map';
import { HandSection } from '../power-ups/hand-section';
import type { Draft } from './draft';
import { doubtAbout, orderIn, orderInWords, siteInWords, unitOf, unitOrderedIn } from './order-words';
import styles from './ordering.module.css';
import { ordersDue, taskOf } from './tasks';
import { Typing } from './typing';

interface Ordered {
  readonly desk: Desk;
  readonly draft?: Draft;
  readonly onChoose: (province: string) => void;
}

export function OrdersLeaf({ idle, ...ordered }: Ordered & { readonly idle: string }): ReactElement {
  const { desk } = ordered;
  const { situation, reader } = desk;
  const powers = desk.powers.filter((power) => ordersDue(situation, power) > 0);
  if (powers.length === 0) return <Empty>{idle}</Empty>;
  return (
    <>
      {/* Under every power's units, it would be out of sight. */}
      {reader === undefined && <Typing desk={desk} />}
      {powers.map((power) => {
        const due = ordersDue(situation, power);
        const { title, otherwise } = taskOf(situation, power, due);
        const isPlain = kindOf(situation.position.phase) === 'movement';
        const name = power === reader ? 'Your units' : nameIn(desk.situation.board, power);
        return (
          <Section
            key={power}
            title={isPlain ? name : `${nameIn(desk.situation.board, power)}: ${title.toLowerCase()}`}
            level={2}
            aside={`${desk.orders[power]?.length ?? 0} of ${due}`}
          >
            <ul>
              {orderableAreas(situation, power).map(({ id }) => (
                <OrderRow key={id} {...ordered} power={power} province={id} />
              ))}
            </ul>
            {power === reader && <Note>{otherwise}</Note>}
          </Section>
        );
      })}
      <HandSection desk={desk} />
      {reader !== undefined && <Typing desk={desk} />}
    </>
  );
}

function OrderRow({
  desk,
  draft,
  onChoose,
  power,
  province,
}: Ordered & { readonly power: string; readonly province: string }): ReactElement {
  const { situation, orders, powers } = desk;
  const order = orderIn(orders[power], province);
  const unit = order ? unitOf(situation, power, order) : unitOrderedIn(situation, province);
  const site = siteInWords(situation, province);
  const doubt = order && doubtAbout(situation, powers, orders, order);
  return (
    <li className={styles.row} data-chosen={draft?.at === province || undefined}>
      <button type="button" className={styles.order} onClick={() => onChoose(province)}>
        {unit ? (
          <UnitToken power={unit.power} kind={unit.kind} size={24} />
        ) : (
          <Emblem side={power} size={24} />
        )}
        <span>
          {order ? (
            <strong>{orderInWords(situation, power, order)}</strong>
          ) : (
            <>
              {site} <i>no order</i>
            </>
          )}
          {doubt && <small>{doubt}</small>}
        </span>
      </button>
      {order && (
        <CloseButton
          label={`Withdraw the order for ${site}`}
          onClick={() => desk.withdraw(power, province)}
        />
      )}
    </li>
  );
}
