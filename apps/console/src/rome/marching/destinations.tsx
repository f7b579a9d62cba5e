import { counted } from '@annales/engine';
import { type Destination, provinceName, regionOf } from '@annales/rome';
import type { ReactElement, ReactNode } from 'react';
import boots from '~icons/game-icons/footsteps';
import swords from '~icons/game-icons/crossed-swords';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Note } from '../../frame/section';
import { type Table, useTable } from '../campaign/table';
import styles from './marching.module.css';
import { whyOutOfReach } from './obstacles';
import type { Marching } from './use-marching';

const FEW_ENOUGH_TO_LIST = 6;

const MOVES: Readonly<Record<Destination['kind'], { verb: string; icon: string }>> = {
  invade: { verb: 'Invade', icon: swords },
  march: { verb: 'March to', icon: boots },
};

/** If not even the next province can be reached, the reason for that is the reason for all. */
function whyStuck({ campaign, faction }: Table, from: string, units: readonly string[]): string | undefined {
  const [next = from] = regionOf(campaign.content, from).neighbours;
  return whyOutOfReach(campaign, faction, units, next);
}

/** The provinces that glow on the map, as buttons. */
export function Destinations({ from, marching }: { from: string; marching: Marching }): ReactElement {
  const table = useTable();
  const nameOf = (province: string): string => provinceName(table.campaign.content, province);
  const near = [...marching.reach].sort(([, a], [, b]) => a.kind.localeCompare(b.kind));
  const far = [...marching.farReach].sort(([a], [b]) => nameOf(a).localeCompare(nameOf(b)));
  return (
    <>
      {near.length === 0 && <Note>{whyStuck(table, from, marching.units)}</Note>}
      {near.length > 0 && (
        <div role="group" aria-label="Destinations" className={styles.destinations}>
          {near.map(([id, { kind }]) => (
            <Send key={id} to={id} kind={kind} marching={marching}>
              {MOVES[kind].verb} {nameOf(id)}
            </Send>
          ))}
        </div>
      )}
      {far.length > 0 && (
        <details className={styles.further} open={far.length <= FEW_ENOUGH_TO_LIST}>
          <summary>March over several turns</summary>
          <div className={styles.destinations}>
            {far.map(([id, { turns }]) => (
              <Send key={id} to={id} kind="march" marching={marching}>
                {nameOf(id)}, {counted(turns, 'turn')}
              </Send>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

interface SendProps {
  readonly to: string;
  readonly kind: Destination['kind'];
  readonly marching: Marching;
  readonly children: ReactNode;
}

function Send({ to, kind, marching: { pointAt, sendTo }, children }: SendProps): ReactElement {
  return (
    <Button
      once
      size="small"
      className={styles[kind]}
      onClick={() => sendTo(to)}
      onMouseEnter={() => pointAt(to)}
      onMouseLeave={() => pointAt(undefined)}
      onFocus={() => pointAt(to)}
      onBlur={() => pointAt(undefined)}
    >
      <Icon svg={MOVES[kind].icon} />
      {children}
    </Button>
  );
}
