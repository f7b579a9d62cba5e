import { diplomacy, STANDARD_BOARD } from '@annales/diplomacy';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button, ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { gamePath, IMPORT_PATH } from '../../replay/paths';
import { api, lobby } from '../../session/api';
import { Emblem } from '../map/pieces/emblem';
import { powerName } from '../map/powers';
import { NEW_GAME_PATH, SANDBOX_PATH } from '../paths';
import { seatKit } from '../seat-kit';
import { Rules } from './rules';
import styles from './setup.module.css';

const ALONE = diplomacy.sides.map((_, index) => ({ player: index === 0 ? 'me' : seatKit.usualComputer }));

export function Landing(): ReactElement {
  const navigate = useNavigate();
  const name = useOwnName();
  const onSuccess = ({ id }: { id: string }): unknown => navigate(gamePath(id));
  const enter = useMutation({
    mutationFn: () => name.keep().then(() => lobby.enterWaitingRoom('diplomacy')),
    onSuccess,
  });
  const practise = useMutation({
    mutationFn: () => api.createGame({ game: 'diplomacy', seats: ALONE, turnSeconds: null }),
    onSuccess,
  });

  return (
    <Page
      title="Diplomacy"
      subtitle="Seven powers, no dice, and 18 supply centres to win"
      backdrop={styles.europe}
    >
      <ul aria-label="The powers" className={styles.powers}>
        {diplomacy.sides.map((power) => (
          <li key={power}>
            <Emblem side={power} size="min(3.25rem, 10.5vw)" />
            {powerName(power)}
          </li>
        ))}
      </ul>
      <div className={styles.ways}>
        <Section title="With six strangers" level={2}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!enter.isPending) enter.mutate();
            }}
          >
            <NameField name={name} />
            <Refusal>{enter.error?.message}</Refusal>
            <Button once type="submit" variant="primary" size="large" disabled={enter.isPending}>
              Play
            </Button>
          </form>
        </Section>
        <Section title="By yourself" level={2}>
          <Note>Begin at once, as a power drawn by lot, with no clock. The best way to learn.</Note>
          <Refusal>{practise.error?.message}</Refusal>
          <Button once size="large" disabled={practise.isPending} onClick={() => practise.mutate()}>
            Play the computer
          </Button>
        </Section>
        <Section title="With friends" level={2}>
          <Note>Choose the seats, the clock and the house rules. Invite by link, or share one screen.</Note>
          <ButtonLink size="large" to={NEW_GAME_PATH}>
            Private game
          </ButtonLink>
        </Section>
      </div>
      <div className={styles.extras}>
        <ButtonLink variant="quiet" to={SANDBOX_PATH}>
          Try orders in the sandbox
        </ButtonLink>
        <ButtonLink variant="quiet" to={IMPORT_PATH}>
          Import a saved game
        </ButtonLink>
      </div>
      <Rules board={STANDARD_BOARD} />
    </Page>
  );
}
