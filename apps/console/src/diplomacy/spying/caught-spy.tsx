import type { ReactElement } from 'react';
import { remember, useRecalled } from '../../session/storage';
import { Card } from '../desk/card';
import type { Table } from '../play/table';
import { spyingInWords } from './words';

/** Tells the power in hand of the spies that it has caught, until this browser puts the news away. */
export function CaughtSpy({
  table: { game, view, power = '' },
}: {
  readonly table: Table;
}): ReactElement | null {
  const key = `spies.${game.id}.${power}`;
  const told = Number(useRecalled(key) ?? 0);
  const caught = (view.spyings ?? []).filter(({ on, foundOut }) => foundOut && on.includes(power));
  if (view.outcome || caught.length <= told) return null;
  const news = caught.slice(told).map((spying) => spyingInWords(view.board, spying));
  return (
    <Card title="A spy is caught" onClose={() => remember(key, String(caught.length))}>
      <p role="alert">{news.join(' ')}</p>
    </Card>
  );
}
