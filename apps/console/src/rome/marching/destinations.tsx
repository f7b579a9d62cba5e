import { type Destination, provinceName, provinceOf, regionOf, whyNot } from '@annales/rome';
import type { ReactElement } from 'react';
import boots from '~icons/game-icons/footsteps';
import swords from '~icons/game-icons/crossed-swords';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Note } from '../../frame/section';
import { type Table, useTable } from '../campaign/table';
import styles from './marching.module.css';
import type { Marching } from './use-marching';

const MOVES: Readonly<Record<Destination['kind'], { verb: string; icon: string }>> = {
  invade: { verb: 'Invade', icon: swords },
  march: { verb: 'March to', icon: boots },
};

/** If not even the next province can be reached, the reason for that is the reason for all. */
function whyStuck({ campaign, faction }: Table, from: string, units: readonly string[]): string | undefined {
  const [next = from] = regionOf(campaign.content, from).neighbours;
  return whyNot(
    campaign,
    faction,
    provinceOf(campaign, next).owner === faction
      ? { type: 'MoveUnits', data: { units, to: next } }
      : { type: 'Invade', data: { units, target: next } },
  )?.detail;
}

/** The provinces that glow on the map, as buttons. */
export function Destinations({ from, marching }: { from: string; marching: Marching }): ReactElement {
  const table = useTable();
  const { reach, units, pointAt, sendTo } = marching;
  if (reach.size === 0) return <Note>{whyStuck(table, from, units)}</Note>;

  const destinations = [...reach].sort(([, a], [, b]) => a.kind.localeCompare(b.kind));
  return (
    <div role="group" aria-label="Destinations" className={styles.destinations}>
      {destinations.map(([id, { kind }]) => (
        <Button
          key={id}
          once
          size="small"
          className={styles[kind]}
          onClick={() => sendTo(id)}
          onMouseEnter={() => pointAt(id)}
          onMouseLeave={() => pointAt(undefined)}
          onFocus={() => pointAt(id)}
          onBlur={() => pointAt(undefined)}
        >
          <Icon svg={MOVES[kind].icon} />
          {MOVES[kind].verb} {provinceName(table.campaign.content, id)}
        </Button>
      ))}
    </div>
  );
}
