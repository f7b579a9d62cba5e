import type { GameDetail, Seat } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button, ButtonLink } from '../../frame/button';
import { ConfirmDialog } from '../../frame/confirm-dialog';
import { refreshGame } from '../../play/game-query';
import { GAMES } from '../../registry';
import { lobby } from '../../session/api';
import { joinPath, MY_GAMES_PATH } from '../paths';
import { hasBegun, isSeated } from '../standing';
import { useCompany } from '../table/company';
import { codeIn, keptInvitation } from './invitations';

function invitationTo({ id, invitationLink }: GameDetail): string | undefined {
  return invitationLink === null ? keptInvitation(id) : codeIn(new URL(invitationLink, location.origin));
}

/** Takes, leaves or resigns a seat, where the player can. */
export function OwnSeatButton({ seat }: { readonly seat: Seat }): ReactElement | null {
  const { game } = useCompany();
  if (game.outcome) return null;
  if (seat.mine) return <Departure seat={seat} />;
  const invitation = invitationTo(game);
  if (seat.kind !== 'open' || isSeated(game) || !(game.public || invitation)) return null;
  return (
    <ButtonLink size="small" to={joinPath(game.id, invitation)} state={{ side: seat.side }}>
      Take
    </ButtonLink>
  );
}

function consequenceOf(game: GameDetail, afterResigning = 'The computer plays on in your place.'): string {
  if (hasBegun(game)) return `${afterResigning} You cannot undo this.`;
  return game.waitingRoom
    ? 'The others go on waiting without you.'
    : 'It is then open to anyone, and you can choose another.';
}

function Departure({ seat }: { readonly seat: Seat }): ReactElement {
  const { game, kit } = useCompany();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const begun = hasBegun(game);
  const verb = begun ? 'Resign' : 'Leave';
  const hasOtherSeat = game.seats.some(({ side, mine }) => mine && side !== seat.side);

  async function leave(): Promise<void> {
    await lobby.leaveSeat(game.id, seat.side);
    if (game.waitingRoom) await navigate(GAMES.get(game.game)?.start.to ?? '/', { replace: true });
    else if (hasOtherSeat || game.host.mine) await refreshGame(game.id);
    else await navigate(joinPath(game.id, invitationTo(game)), { replace: true });
  }

  async function resign(): Promise<void> {
    await lobby.resign(game.id, seat.side);
    await (hasOtherSeat ? refreshGame(game.id) : navigate(MY_GAMES_PATH, { replace: true }));
  }

  return (
    <>
      <Button
        size="small"
        aria-description={game.waitingRoom ? undefined : kit.sideName(seat.side)}
        onClick={() => setAsking(true)}
      >
        {verb}
      </Button>
      {asking && (
        <ConfirmDialog
          title={`${verb} your seat?`}
          action={verb}
          onConfirm={begun ? resign : leave}
          onClose={() => setAsking(false)}
        >
          {consequenceOf(game, kit.afterResigning)}
        </ConfirmDialog>
      )}
    </>
  );
}
