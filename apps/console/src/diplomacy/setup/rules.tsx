import { type Board, Geography, titleOf } from '@annales/diplomacy';
import { listed } from '@annales/engine';
import type { ReactElement } from 'react';
import { Section } from '../../frame/section';
import { UnitToken } from '../map/pieces/unit-token';
import styles from './setup.module.css';

export function Rules({ board }: { readonly board: Board }): ReactElement {
  const centres = board.provinces.filter(({ centre }) => centre);
  const split = Geography.of(board)
    .areas.filter(({ coasts }) => coasts.length > 1)
    .map(({ name }) => name);
  return (
    <div className={styles.rules}>
      <Section title="The goal" level={2}>
        <p>
          {titleOf(board)} has {centres.length} supply centres. Own <strong>{board.centresToWin}</strong> as
          an autumn ends, and you win. Or all the powers still in play can agree to share a draw.
        </p>
        <p>
          There are no dice, and no power is strong enough alone. Talk to everyone, in the open or in private.
          No promise is binding.
        </p>
      </Section>
      <Section title="The units" level={2}>
        <p>
          <UnitToken power={board.powers[0]?.id} kind="army" size="1.2em" /> An <strong>army</strong> goes by
          land. <UnitToken power={board.powers[1]?.id} kind="fleet" size="1.2em" /> A <strong>fleet</strong>{' '}
          goes by sea and along coasts.
        </p>
        <p>
          Every unit is as strong as any other, and a province has room for one.
          {split.length > 0 && ` In ${listed(split)}, a fleet keeps to one coast.`}
        </p>
      </Section>
      <Section title="The orders" level={2}>
        <p>All powers order in secret, and all orders are carried out at once.</p>
        <dl>
          <dt>Hold</dt>
          <dd>Stay. So does a unit with no order.</dd>
          <dt>Move</dt>
          <dd>Go to a neighbouring province.</dd>
          <dt>Support</dt>
          <dd>Add one to anybody’s unit, as it holds or enters a province that yours could move to.</dd>
          <dt>Convoy</dt>
          <dd>Fleets at sea carry an army from coast to coast. The army and each fleet need the order.</dd>
        </dl>
      </Section>
      <Section title="Who prevails" level={2}>
        <p>
          The greater strength takes the province. Equal strengths <strong>bounce</strong>, and nobody moves.
          Two units cannot swap places, except by convoy.
        </p>
        <p>
          A support is <strong>cut</strong> if its unit is dislodged, or is attacked by another power from
          anywhere but the province that it aims at. A convoy breaks if its fleet is dislodged. No power can
          dislodge its own unit.
        </p>
      </Section>
      <Section title="The year" level={2}>
        <p>
          Units move in <strong>spring</strong> and in <strong>autumn</strong>. After each, a dislodged unit
          retreats or disbands, with no talk allowed. It cannot go where a unit stands, where its attacker
          came from, or where others bounced. Two that retreat to one province are both lost.
        </p>
        <p>
          As autumn ends, each centre passes to the unit in it. In <strong>winter</strong> you match your
          units to your centres: build in your empty home centres, or disband.
        </p>
      </Section>
      <Section title="The clock" level={2}>
        <p>
          A phase ends when all are Ready, or when time is up: usually 30 minutes to move, 5 to retreat and 3
          for winter. Until then you can change any order.
        </p>
        <p>
          If you let a move go by without an order or Ready, you fall into <strong>civil disorder</strong>:
          your units only hold, until you rejoin.
        </p>
      </Section>
    </div>
  );
}
