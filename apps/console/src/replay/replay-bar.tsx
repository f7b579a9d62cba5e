import type { GameSummary, Moment } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../frame/button';
import { Menu, MenuLink } from '../frame/menu';
import type { Signpost } from '../game-entry';
import { BranchDialog } from '../history/branch-dialog';
import { isSpectator } from '../online/standing';
import { gamePath, historyPath, logPath } from './paths';
import { useReplay } from './replay';
import styles from './replay-bar.module.css';
import { isLaidOpen, seatsToViewFrom } from './viewpoint';

export function ReplayBar(): ReactElement {
  const { game, kit, moment, version, playback } = useReplay();
  const [branching, setBranching] = useState(false);
  const back = wayBack(game);
  return (
    <div className={styles.bar}>
      <ButtonLink variant="quiet" size="small" className={styles.back} to={back.to}>
        <span aria-hidden>‹</span> {back.label}
      </ButtonLink>
      <div className={styles.title}>
        <h1>{kit.momentName?.(moment.view) ?? kit.turnName(moment.turn)}</h1>
        <p>Replay · {standingAt(moment, kit.sideName)}</p>
      </div>
      <ViewAs />
      <div className={styles.actions}>
        {!isSpectator(game) && (
          <Button
            variant="primary"
            onClick={() => {
              playback.pause();
              setBranching(true);
            }}
          >
            Play from here
          </Button>
        )}
        <ReplayMenu />
      </div>
      {branching && (
        <BranchDialog
          game={game}
          kit={kit}
          moment={moment}
          ready={moment.version === version}
          onClose={() => setBranching(false)}
        />
      )}
    </div>
  );
}

/** Whoever only looks on at a game that is over has no table to go back to. */
function wayBack(game: GameSummary): Signpost {
  if (isSpectator(game) && game.outcome) return { to: '/', label: 'Main menu' };
  return { to: gamePath(game.id), label: 'Back to the game' };
}

function standingAt({ outcome, waitingOn, turn }: Moment, sideName: (side: string) => string): string {
  if (outcome)
    return outcome.winners.length > 0 ? `${outcome.winners.map(sideName).join(', ')} won` : 'the end';
  const [side, ...others] = waitingOn;
  return side && others.length === 0 ? `${sideName(side)} to play` : `turn ${turn}`;
}

function ViewAs(): ReactElement | null {
  const { game, kit, place, seat } = useReplay();
  const sides = seatsToViewFrom(game);
  if (sides.length < 2) return null;
  const hasFog = kit.fogOf?.(game.view) !== undefined;
  return (
    <label className={styles.viewAs}>
      View as
      <select value={seat ?? ''} onChange={({ target }) => place.set({ as: target.value })}>
        {!hasFog && <option value="">{isSpectator(game) ? 'An onlooker' : 'Myself'}</option>}
        {hasFog && isLaidOpen(game) && <option value="">All sides</option>}
        {sides.map((side) => (
          <option key={side} value={side}>
            {kit.sideName(side)}
          </option>
        ))}
      </select>
    </label>
  );
}

function ReplayMenu(): ReactElement {
  const { game, kit, moment } = useReplay();
  const own = kit.linksFrom?.(moment.view) ?? [];
  const links = Object.entries({
    ...Object.fromEntries(own.map(({ label, to }) => [label, to])),
    ...(!isSpectator(game) && { Branches: historyPath(game.id) }),
    'Export or verify': logPath(game.id),
    'Main menu': '/',
  });
  return (
    <Menu>
      {links.map(([label, to]) => (
        <MenuLink key={to} to={to}>
          {label}
        </MenuLink>
      ))}
    </Menu>
  );
}
