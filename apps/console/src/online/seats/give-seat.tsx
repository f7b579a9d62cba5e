import type { GameDetail, Seat } from '@annales/client';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { ChoiceField } from '../../frame/field';
import { Form } from '../../frame/form';
import { Note } from '../../frame/section';
import { refreshGame } from '../../play/game-query';
import { lobby } from '../../session/api';
import { hasBegun, openSeats } from '../standing';
import { useCompany } from '../table/company';
import { computerName, holderOf, OPEN_SEAT } from '../wording';

function canGive(game: GameDetail, seat: Seat): boolean {
  if (!game.host.mine || game.outcome || seat.mine) return false;
  return !hasBegun(game) || seat.kind !== 'human' || seat.absent;
}

function takersOf(game: GameDetail, { kind, name }: Seat): { value: string; label: string }[] {
  const computers = game.computerPlayers.filter((computer) => kind !== 'computer' || computer !== name);
  return [
    ...(kind === 'open' ? [] : [{ value: 'open', label: OPEN_SEAT }]),
    ...computers.map((value) => ({ value, label: computerName(value) })),
    ...(hasBegun(game) ? [] : [{ value: 'me', label: 'Me' }]),
  ];
}

function consequenceOf(game: GameDetail, seat: Seat, taker: string): string {
  const loss = seat.kind === 'human' ? `${holderOf(seat)} loses the seat. ` : '';
  if (taker === 'open') return `${loss}The game waits for whoever takes it.`;
  const isLast = !hasBegun(game) && openSeats(game).every(({ side }) => side === seat.side);
  return isLast ? 'It is the last open seat, so the game begins.' : loss;
}

/** For the host, on the seats that are theirs to give. */
export function GiveSeat({ seat }: { readonly seat: Seat }): ReactElement | null {
  const { game, kit } = useCompany();
  const [asking, setAsking] = useState(false);
  if (!canGive(game, seat)) return null;
  return (
    <>
      <Button size="small" aria-description={kit.sideName(seat.side)} onClick={() => setAsking(true)}>
        Give to…
      </Button>
      {asking && <GiveDialog seat={seat} onClose={() => setAsking(false)} />}
    </>
  );
}

function GiveDialog({ seat, onClose }: { readonly seat: Seat; readonly onClose: () => void }): ReactElement {
  const { game, kit } = useCompany();
  const [taker, setTaker] = useState(seat.kind === 'open' ? kit.usualComputer : 'open');

  async function give(): Promise<void> {
    await lobby.giveSeat(game.id, seat.side, taker);
    await refreshGame(game.id);
    onClose();
  }

  return (
    <Dialog title={kit.sideName(seat.side)} onClose={onClose}>
      <Form action="Give the seat" variant="primary" onSubmit={give}>
        <ChoiceField
          label="Give this seat to"
          choices={takersOf(game, seat)}
          value={taker}
          onChange={setTaker}
        />
        <Note>{consequenceOf(game, seat, taker)}</Note>
      </Form>
    </Dialog>
  );
}
