import type { Moment } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Note } from '../frame/section';
import { Segmented } from '../frame/segmented';
import { Refusal } from '../frame/states';
import { gamePath } from '../replay/paths';
import { fogOver } from '../replay/viewpoint';
import type { GameAndKit } from '../replay/with-game';
import { chronicle } from '../session/chronicle';
import styles from './history.module.css';
import { SeatPicker } from './seat-picker';
import { seatsMe, suggestedSeating } from './seating';

const SEATS = [
  { value: 'same', label: 'Same seats' },
  { value: 'chosen', label: 'Choose seats' },
] as const;

interface BranchDialogProps extends GameAndKit {
  readonly moment: Moment;
  /** The moment is the one that the reader asked for, and no other is on its way. */
  readonly ready: boolean;
  readonly onClose: () => void;
}

export function BranchDialog({ game, kit, moment, ready, onClose }: BranchDialogProps): ReactElement {
  const navigate = useNavigate();
  const isSeated = game.seats.some(({ mine }) => mine);
  const [seats, setSeats] = useState(isSeated ? 'same' : 'chosen');
  const [seating, setSeating] = useState(() => suggestedSeating(game.seats, kit.usualComputer, moment));
  const chosen = seats === 'chosen' ? seating : undefined;
  const branch = useMutation({
    mutationFn: () => chronicle.branch(game.id, { version: moment.version, seats: chosen }),
    onSuccess: ({ id }) => navigate(gamePath(id)),
  });

  if (moment.branchesAt === null) {
    const fog = fogOver({ game, kit });
    return (
      <Dialog title="Play from here" onClose={onClose}>
        No branch can begin here yet: it would show {fog?.hides ?? 'what another seat still keeps secret'}.
        {fog && ' That stays secret until the game is over.'}
      </Dialog>
    );
  }
  const begin = (
    <Button
      once
      variant="primary"
      disabled={!ready || branch.isPending || (chosen && !seatsMe(chosen))}
      onClick={() => branch.mutate()}
    >
      Begin the branch
    </Button>
  );
  return (
    <Dialog
      title={`Play from ${kit.momentName?.(moment.view) ?? kit.turnName(moment.turn)}`}
      onClose={onClose}
      actions={begin}
    >
      <div className={styles.stack}>
        <p>A new game goes on from this moment, with fresh dice. This one stays as it is.</p>
        {moment.branchesAt < moment.version && (
          <Note>It begins a little earlier, at the last moment that a game can go on from.</Note>
        )}
        {isSeated && <Segmented label="Seats" choices={SEATS} value={seats} onChange={setSeats} />}
        {chosen && <SeatPicker kit={kit} seating={chosen} onChange={setSeating} />}
        <Refusal>{branch.error?.message}</Refusal>
      </div>
    </Dialog>
  );
}
