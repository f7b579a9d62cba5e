import { type Campaign, planInvasion, type RomeCommand } from '@annales/rome';
import { wayTo } from '../marching/long-marches';

interface Sketch {
  /** A single province, for an order that moves nobody. */
  readonly path: readonly string[];
  readonly kind: 'march' | 'invade';
}

/** Where on the map an order would take place, if in any one place. */
export function sketchOf(
  campaign: Campaign,
  faction: string,
  { type, data }: RomeCommand,
): Sketch | undefined {
  if (type === 'Invade') {
    const plan = planInvasion(campaign, faction, data);
    // An army that has yet to gather has no one way to the border.
    const approach = plan.ok ? plan.value.path : [data.from ?? data.target];
    return { kind: 'invade', path: [...new Set([...approach, data.target])] };
  }
  if (type === 'MoveUnits' || type === 'MarchTowards') {
    const path = wayTo(campaign, faction, data.units, data.to);
    return path && { kind: 'march', path };
  }
  return 'province' in data && typeof data.province === 'string'
    ? { kind: 'march', path: [data.province] }
    : undefined;
}
