import type { Stretch } from '@annales/client';
import { isEngineEvent } from '@annales/engine';
import { type Campaign, evolve, type RomeEvent, seatsInPlay } from '@annales/rome';
import { isRewound } from '../../play/undone';
import type { LoggedEvent } from '../chronicle/entries';
import { type Motion, motionOf, type Weight, weightOf } from './beats';

/** The campaign as the screen shows it, which trails the log while the rivals' deeds are told. */
export interface Scene {
  readonly campaign: Campaign;
  readonly version: number;
  readonly motion?: Motion;
  /** The last deed told since the player's turn. */
  readonly told?: { readonly version: number; readonly weight: Weight; readonly motion?: Motion };
  /** The scene stays on that deed, for it to be read. */
  readonly lingering?: boolean;
  /** How many factions have begun a turn since it. */
  readonly quietTurns: number;
  /** Nothing more is to be told before the player's turn. */
  readonly hurried?: boolean;
}

/** The turns that must pass between one telling and the next, which keeps a round to a few seconds. */
const QUIET_TURNS: Readonly<Record<Weight, number>> = { grave: 0, near: 1, far: 4 };

export function sceneAt(campaign: Campaign, version: number): Scene {
  return { campaign, version, quietTurns: Infinity };
}

export function changed(scene: Scene, change: Scene | 'move-on' | 'hurry'): Scene {
  if (change === 'move-on') return { ...scene, lingering: false };
  if (change === 'hurry') return { ...scene, lingering: false, told: undefined, hurried: true };
  return change;
}

/**
 * Moves on to the next deed worth telling, or to the end of the log. It cannot pass an undo.
 * `people` are the factions of other people, whose orders are shown as they are given.
 */
export function advance(
  from: Scene,
  log: Stretch<RomeEvent>,
  mine: readonly string[],
  people: readonly string[] = [],
): Scene {
  let scene = from;
  for (const event of eventsAfter(from.version, log)) {
    const { version } = event;
    if (isRewound(event)) return scene;
    scene = isEngineEvent(event) ? { ...scene, version } : withEvent(scene, event, mine, people);
    if (scene.lingering) return scene;
  }
  if (scene.version < log.through) scene = { ...scene, version: log.through };
  const hasTurnToCome = seatsInPlay(scene.campaign).some((faction) => mine.includes(faction));
  return scene.hurried && !hasTurnToCome ? { ...scene, hurried: false } : scene;
}

export function eventsAfter(version: number, { events }: Stretch<RomeEvent>): LoggedEvent[] {
  return events.slice(events.findLastIndex((event) => event.version <= version) + 1);
}

function withEvent(
  scene: Scene,
  event: LoggedEvent,
  mine: readonly string[],
  people: readonly string[],
): Scene {
  const { version, type, data } = event;
  const campaign = evolve(scene.campaign, event);
  const motion = motionOf(scene.campaign, event);
  const weight = weightOf(scene.campaign, event, mine);
  if (mine.includes(campaign.active) || (people.includes(campaign.active) && weight !== 'grave'))
    return { ...sceneAt(campaign, version), motion: motion ?? scene.motion };

  const isOwnFall = type === 'FactionEliminated' && mine.includes(data.faction);
  if (weight && (isOwnFall || (!scene.hurried && scene.quietTurns >= QUIET_TURNS[weight]))) {
    const told = { version, weight, motion };
    return { campaign, version, motion: motion ?? scene.motion, told, lingering: true, quietTurns: 0 };
  }
  return { ...scene, campaign, version, quietTurns: scene.quietTurns + (type === 'TurnStarted' ? 1 : 0) };
}
