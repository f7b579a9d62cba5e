import type { GameDetail, Stretch } from '@annales/client';
import { type Campaign, isOver, type RomeEvent } from '@annales/rome';
import { useEffect, useReducer, useState } from 'react';
import { mySides } from '../../menu/game-digest';
import { othersSides } from '../../online/standing';
import { refreshGame } from '../../play/game-query';
import { isRewound } from '../../play/undone';
import type { Weight } from './beats';
import { advance, changed, eventsAfter, type Scene, sceneAt } from './scene';

const LINGER_MS: Readonly<Record<Weight, number>> = { grave: 1400, near: 1000, far: 900 };

export interface Telling {
  readonly scene: Scene;
  readonly skip: () => void;
  readonly paused: boolean;
  readonly pause: (paused: boolean) => void;
}

/** Works the campaign out from its events, so the server is asked for it only when the player has to act. */
export function useScene(
  game: GameDetail,
  log: Stretch<RomeEvent>,
  mustWait: (campaign: Campaign) => boolean,
): Telling {
  const mine = mySides(game);
  const served = sceneAt(game.view as Campaign, game.version);
  // A reducer, because React may give a `useState` updater the state of a render that it goes on to throw away.
  const [scene, change] = useReducer(changed, served);
  const [paused, pause] = useState(false);
  const undoneAt = eventsAfter(scene.version, log)
    .slice(0, 1)
    .find((event): boolean => isRewound(event))?.version;

  if (!scene.lingering && !paused && !mustWait(scene.campaign)) {
    const next =
      undoneAt !== undefined && undoneAt <= game.version
        ? served
        : advance(scene, log, mine, othersSides(game));
    if (next !== scene) change(next);
  }

  const { lingering, told, campaign, version } = scene;
  useEffect(() => {
    if (!lingering || !told) return undefined;
    const timer = setTimeout(() => change('move-on'), LINGER_MS[told.weight]);
    return () => clearTimeout(timer);
  }, [lingering, told]);

  const needed = undoneAt ?? (mine.includes(campaign.active) || isOver(campaign) ? version : 0);
  useEffect(() => void refreshGame(game.id, needed), [game.id, needed]);

  function skip(): void {
    pause(false);
    change('hurry');
  }
  return { scene, skip, paused, pause };
}
