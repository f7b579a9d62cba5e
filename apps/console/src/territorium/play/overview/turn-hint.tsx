import { reservesToTheFront } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Hint } from '../../../play/hint';
import { useTable } from '../table';

/** One at a time, each when it first applies. */
export function TurnHint(): ReactElement {
  const { view, survey } = useTable();
  if (view.turn === 1 && survey.front.length > 0) {
    return (
      <Hint name="war-select">
        Choose your territory on the map, and send units into the empty land beside it.
      </Hint>
    );
  }
  if (reservesToTheFront(view).length > 0) {
    return (
      <Hint name="war-reserves">
        Units have gathered inland. The reserves button sends them all towards your borders.
      </Hint>
    );
  }
  return (
    <Hint name="war-training">
      Territories that you leave alone train more units, so spread early. End the turn when you are done.
    </Hint>
  );
}
