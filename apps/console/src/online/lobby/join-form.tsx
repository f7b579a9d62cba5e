import type { GameSummary } from '@annales/client';
import { listed } from '@annales/engine';
import { useMutation } from '@tanstack/react-query';
import { RadioGroup } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button } from '../../frame/button';
import { Note } from '../../frame/section';
import { Empty, Refusal } from '../../frame/states';
import { gamePath } from '../../replay/paths';
import { lobby } from '../../session/api';
import { useUsername } from '../../session/guest';
import { ACCOUNT_PATH } from '../paths';
import { keepInvitation } from '../seats/invitations';
import { useSeatKit } from '../seats/use-seat-kit';
import { hasBegun, openSeats } from '../standing';
import { clockOf, holderOf } from '../wording';
import { GameBriefing } from './game-briefing';
import styles from './join-form.module.css';

interface JoinFormProps {
  readonly game: GameSummary;
  readonly invitation?: string;
  /** Someone else may have been quicker to the seat. */
  readonly onRefused: () => void;
}

export function JoinForm({ game, invitation, onRefused }: JoinFormProps): ReactElement {
  const kit = useSeatKit(game.game, game.outline);
  const navigate = useNavigate();
  const name = useOwnName();
  const isGuest = useUsername() === '';
  const here = useLocation();
  const wish = here.state as { side?: string } | null;
  const [chosen, choose] = useState(wish?.side);
  const open = game.outcome ? [] : openSeats(game).map(({ side }) => side);
  const side = open.find((free) => free === chosen) ?? open[0];

  const enter = useMutation({
    async mutationFn(seat: string | undefined) {
      if (seat === undefined) return lobby.spectate(game.id, invitation);
      await name.keep();
      await lobby.takeSeat(game.id, { invitation, side: seat });
    },
    onSuccess() {
      keepInvitation(game.id, invitation);
      return navigate(gamePath(game.id), { replace: true });
    },
    onError: onRefused,
  });

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!enter.isPending) enter.mutate(side);
      }}
    >
      <Note>{companyOf(game, kit.sideName)}</Note>
      <GameBriefing game={game} />
      {side === undefined ? (
        <Empty>{game.outcome ? 'This game is over.' : 'Every seat is taken.'}</Empty>
      ) : (
        <>
          <NameField name={name} />
          {!game.waitingRoom && (
            <RadioGroup.Root
              aria-label="Your seat"
              className={styles.seats}
              value={side}
              onValueChange={choose}
            >
              {open.map((free) => (
                <RadioGroup.Item key={free} value={free} className={styles.seat}>
                  <kit.Emblem side={free} size={30} /> {kit.sideName(free)}
                </RadioGroup.Item>
              ))}
            </RadioGroup.Root>
          )}
        </>
      )}
      <Refusal>{enter.error?.message}</Refusal>
      {(side !== undefined || game.spectators) && (
        <Button once type="submit" variant="primary" size="large" disabled={enter.isPending}>
          {side === undefined ? 'Watch' : 'Take the seat'}
        </Button>
      )}
      {side !== undefined && game.spectators && (
        <Button once variant="quiet" disabled={enter.isPending} onClick={() => enter.mutate(undefined)}>
          Watch instead
        </Button>
      )}
      {isGuest && (
        <Note>
          No sign-up is needed. If you have an account, you can{' '}
          <Link to={ACCOUNT_PATH} state={{ to: here.pathname + here.hash, label: 'Back to the invitation' }}>
            sign in
          </Link>{' '}
          now or later.
        </Note>
      )}
    </form>
  );
}

function companyOf(game: GameSummary, sideName: (side: string) => string): string {
  const people = game.seats.filter(({ kind }) => kind === 'human');
  const computers = game.seats.filter(({ kind }) => kind === 'computer').length;
  const company = people.map((seat) =>
    game.waitingRoom ? holderOf(seat) : `${holderOf(seat)} (${sideName(seat.side)})`,
  );
  if (computers > 0) company.push(computers === 1 ? 'a computer' : `${computers} computers`);
  const sentences = [
    company.length > 0 && `With ${listed(company)}.`,
    `${clockOf(game)}.`,
    hasBegun(game) && !game.outcome && 'It is under way.',
  ];
  return sentences.filter(Boolean).join(' ');
}
