import type { Seating } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../frame/button';
import { Page } from '../frame/page';
import { Section } from '../frame/section';
import { Refusal } from '../frame/states';
import { SeatPicker } from '../history/seat-picker';
import { seatsMe, suggestedSeating } from '../history/seating';
import { refreshGame } from '../play/game-query';
import { replayPath } from '../replay/paths';
import { useMoment } from '../replay/use-moment';
import { type GameAndKit, WithGame } from '../replay/with-game';
import { chronicle } from '../session/chronicle';
import styles from './logs.module.css';

/** Where an imported game waits until its seats are given out. */
export function ImportedPage(): ReactElement {
  return <WithGame>{(opened) => <Imported {...opened} />}</WithGame>;
}

function Imported({ game, kit }: GameAndKit): ReactElement {
  const { moment } = useMoment(game.id, game.version, undefined);
  const [chosen, setSeating] = useState<Seating>();
  const seating = chosen ?? suggestedSeating(game.seats, kit.usualComputer, moment);
  const seat = useMutation({
    mutationFn: () => chronicle.seat(game.id, seating),
    onSettled: () => refreshGame(game.id),
  });
  const winners = game.outcome?.winners.map(kit.sideName).join(', ');
  const date = kit.turnName(game.turn);

  return (
    <Page
      title="An imported game"
      subtitle={winners ? `${winners} won it in ${date}` : `It breaks off in ${date}`}
      size="narrow"
    >
      <Section title="What happened" level={2}>
        <div className={styles.offer}>
          <p>Follow it from the first order, and play from any moment that you like.</p>
          <ButtonLink to={replayPath(game.id, 1)}>Watch the replay</ButtonLink>
        </div>
      </Section>
      <Section title="Who takes which seat?" level={2}>
        <SeatPicker kit={kit} seating={seating} onChange={setSeating} />
        <Refusal>{seat.error?.message}</Refusal>
        <div className={styles.offer}>
          <p>It goes on from its last event, with fresh dice.</p>
          <Button
            once
            variant="primary"
            disabled={seat.isPending || !seatsMe(seating)}
            onClick={() => seat.mutate()}
          >
            Play on
          </Button>
        </div>
      </Section>
    </Page>
  );
}
