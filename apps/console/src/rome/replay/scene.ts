import type { Deed } from '../../replay/kit';
import type { LoggedEvent } from '../chronicle/entries';

/** Where on the map a deed took place. */
export interface Scene {
  readonly key: number;
  readonly provinces: readonly string[];
  /** If the provinces are a path. */
  readonly kind?: 'march' | 'invade';
  /** Whose troops went along it, and stayed. */
  readonly faction?: string;
}

export function sceneOf({ event, backward }: Deed): Scene | undefined {
  const scene = settingOf(event as LoggedEvent);
  if (!scene) return undefined;
  if (!backward) return { ...scene, key: event.version };
  return { ...scene, key: -event.version, provinces: scene.provinces.toReversed() };
}

function settingOf({ type, data }: LoggedEvent): Omit<Scene, 'key'> | undefined {
  switch (type) {
    case 'UnitsMarched':
      return { provinces: data.path, kind: 'march', faction: data.faction };
    case 'ProvinceConquered':
      return { provinces: [data.from, data.province], kind: 'invade', faction: data.faction };
    case 'BattleEnded':
      return { provinces: [data.from, data.province], kind: 'invade' };
    case 'SquadsFellBack':
      return { provinces: [data.province, data.to], kind: 'march', faction: data.faction };
    case 'SquadsRested':
      return { provinces: [...new Set(data.squads.map(({ province }) => province))] };
    default:
      return 'province' in data ? { provinces: [data.province] } : undefined;
  }
}
