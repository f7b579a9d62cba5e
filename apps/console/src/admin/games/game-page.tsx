import type { AdminGame, Damage } from '@annales/client';
import { capitalised } from '@annales/engine';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, Outlet, useNavigate } from 'react-router';
import { Button } from '../../frame/button';
import { Note } from '../../frame/section';
import { Loaded, Refusal } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import { shelfMark } from '../wording';
import styles from './game-page.module.css';
import { playersOf, standingOf } from './standing';
import { useGame } from './use-game';

export function GamePage(): ReactElement {
  return (
    <Loaded query={useGame()}>
      {(game) => (
        <>
          <Heading game={game} />
          {game.damage && <Fence key={game.id} gameId={game.id} damage={game.damage} />}
          <Outlet />
        </>
      )}
    </Loaded>
  );
}

function Heading({ game }: { readonly game: AdminGame }): ReactElement {
  const { id, origin } = game;
  return (
    <div className={styles.heading}>
      <h2>
        <Link to={`/admin/games/${id}`}>
          {capitalised(game.game)} <span>{shelfMark(id)}</span>
        </Link>
      </h2>
      <p>{playersOf(game)}</p>
      <Note>
        {standingOf(game)} · {id}
        {origin && (
          <>
            {' '}
            · goes on from version {origin.version} of{' '}
            <Link to={`/admin/games/${origin.id}`}>{shelfMark(origin.id)}</Link>
          </>
        )}
      </Note>
    </div>
  );
}

function Fence({ gameId, damage }: { readonly gameId: string; readonly damage: Damage }): ReactElement {
  const admin = useAdmin();
  const navigate = useNavigate();
  const recovery = useMutation({
    mutationFn: () => admin.recover(gameId),
    onSuccess: ({ id }) => navigate(`/admin/games/${id}`),
  });
  const canGoOn = damage.soundThrough > 0;
  return (
    <div className={styles.fence}>
      <p>
        <strong>This game is fenced off.</strong> {damage.reason}{' '}
        {canGoOn
          ? 'It can go on as a new game, with the same people in their seats.'
          : 'Only a backup can bring it back.'}
      </p>
      {canGoOn && (
        <Button variant="primary" once disabled={recovery.isPending} onClick={() => recovery.mutate()}>
          Go on from version {damage.soundThrough}
        </Button>
      )}
      <Refusal>{recovery.error?.message}</Refusal>
    </div>
  );
}
