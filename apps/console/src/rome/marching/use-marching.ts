import { type Destination, farReachOf, type LongMarch, provinceOf, reachOf } from '@annales/rome';
import { useState } from 'react';
import { retireHint } from '../../play/hint';
import { useTable } from '../campaign/table';

/** The order being put together: which units, and where to. The map and the panel both work on it. */
export interface Marching {
  readonly units: readonly string[];
  readonly reach: ReadonlyMap<string, Destination>;
  /** Own provinces that would take several turns. */
  readonly farReach: ReadonlyMap<string, LongMarch>;
  readonly pointedAt?: string;
  /** A province that was chosen for these units, but is out of their reach. */
  readonly refused?: string;
  /** The target of an invasion that awaits confirmation. */
  readonly invading?: string;
  readonly pick: (units: readonly string[]) => void;
  readonly pointAt: (province: string | undefined) => void;
  /** Marches at once, asks before invading, and refuses what is out of reach. */
  readonly sendTo: (province: string) => void;
  readonly invade: (target: string, from: string) => void;
  readonly callOff: () => void;
}

export function useMarching(): Marching {
  const { game, campaign, faction, inCommand, orders, place } = useTable();
  const [picked, setPicked] = useState<{ phase: string; units: readonly string[] }>();
  const [pointedAt, pointAt] = useState<string>();
  const [invading, setInvading] = useState<string>();
  const [refused, setRefused] = useState<string>();

  const garrison = inCommand && place.province ? provinceOf(campaign, place.province).units : [];
  const wanted = picked?.phase === game.phase ? picked.units : [];
  const units = garrison.map(({ id }) => id).filter((id) => wanted.includes(id));
  const reach = reachOf(campaign, faction, units);
  const farReach = farReachOf(campaign, faction, units);

  function pick(chosen: readonly string[]): void {
    setPicked({ phase: game.phase, units: chosen });
    setInvading(undefined);
    setRefused(undefined);
  }

  function arrive(province: string | undefined): void {
    retireHint('march');
    pick([]);
    pointAt(undefined);
    place.select(province);
  }

  return {
    units,
    reach,
    farReach,
    pointedAt,
    refused: units.length > 0 ? refused : undefined,
    invading: invading && reach.get(invading)?.kind === 'invade' ? invading : undefined,
    pick,
    pointAt(province) {
      pointAt(province);
      if (province && province !== refused) setRefused(undefined);
    },
    sendTo(to) {
      const way = farReach.get(to)?.path;
      const firstHalt = way?.findLast((province) => reach.has(province)) ?? place.province;
      if (way) orders.give({ type: 'MarchTowards', data: { units, to } }, () => arrive(firstHalt));
      else if (reach.get(to)?.kind === 'invade') setInvading(to);
      else if (reach.has(to)) orders.give({ type: 'MoveUnits', data: { units, to } }, () => arrive(to));
      else setRefused(to);
    },
    invade(target, from) {
      setInvading(undefined);
      orders.give({ type: 'Invade', data: { units, target, from } }, () => arrive(target));
    },
    callOff: () => setInvading(undefined),
  };
}
