import type { Colour, WarView } from '@annales/territorium';
import type { Deed } from '../../replay/kit';
import type { LoggedEvent } from '../chronicle/use-war-log';
import type { Route, WarMapProps } from '../map';

type Scene = Pick<WarMapProps, 'routes' | 'battleAt' | 'motion' | 'focus'>;

/** What the map draws over the board, to show the deed that has just been done or undone. */
export function sceneOf({ battle }: WarView, deed: Deed | undefined): Scene {
  const siege: Scene = battle
    ? { battleAt: battle.target, routes: [{ from: battle.from, to: battle.target, kind: 'attack' }] }
    : {};
  if (!deed) return siege;
  const event = deed.event as LoggedEvent;
  const key = deed.backward ? -event.version : event.version;
  const march = marchOf(event);
  const territories = march ? [march.route.from, march.route.to] : placesOf(event);
  const focus = territories.length > 0 ? { key, territories } : undefined;
  if (!march || deed.backward) return { ...siege, focus };
  return { routes: [march.route], ...siege, focus, motion: { key, ...march } };
}

function marchOf({ type, data }: LoggedEvent): { route: Route; side: Colour } | undefined {
  if (type === 'UnitsMoved')
    return { side: data.side, route: { from: data.from, to: data.to, kind: 'move' } };
  if (type !== 'BattleBegan') return undefined;
  return { side: data.invader, route: { from: data.from, to: data.target, kind: 'attack' } };
}

function placesOf({ data }: LoggedEvent): string[] {
  if ('target' in data) return [data.target];
  return 'territory' in data ? [data.territory] : [];
}
