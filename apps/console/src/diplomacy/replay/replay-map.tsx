import { type DiplomacyView, situationOf } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import type { ReplayMapProps } from '../../replay/kit';
import { PositionMap } from '../desk/position-map';

/** Draws the last phase's results, until the next one's orders begin to come. */
export function ReplayMap({ view, selected, covered, onSelect }: ReplayMapProps): ReactElement {
  const { orders, recent, ...table } = view as DiplomacyView;
  const isOrdering = Object.values(orders).some((given = []) => given.length > 0);
  return (
    <PositionMap
      situation={situationOf(table)}
      orders={orders}
      past={isOrdering ? [] : recent.slice(-1)}
      selected={selected}
      pointed={selected}
      focus={{ key: 0, provinces: table.position.units.map(({ at }) => at) }}
      insetBottom={covered}
      onSelect={onSelect}
    />
  );
}
