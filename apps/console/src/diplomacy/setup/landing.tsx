import { boardOf, openingOf } from '@annales/diplomacy';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useMemo, useState } from 'react';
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
import { CastContext } from '../map/powers';
import { NEW_GAME_PATH } from '../paths';
import { sandboxPath } from '../sandbox/link';
import { USUAL_COMPUTER } from '../seat-kit';
import { Rules } from './rules';
import styles from './setup.module.css';
import { STANDARD_GAME } from './variant';
import { VariantFields } from './variant-fields';

export function Landing(): ReactElement {
  const navigate = useNavigate();
  const name = useOwnName();
  const [variant, setVariant] = useState(STANDARD_GAME);
  const board = useMemo(() => boardOf({ map: variant.map }), [variant.map]);
  const isOwnMap = typeof variant.map !== 'string';
  const options = { ...variant };
  const alone = board.powers.map((_, index) => ({ player: index === 0 ? 'me' : USUAL_COMPUTER }));
  const onSuccess = ({ id }: { id: string }): unknown => navigate(gamePath(id));
  const enter = useMutation({
    mutationFn: () => name.keep().then(() => lobby.enterWaitingRoom('diplomacy', options)),
    onSuccess,
  });
  const practise = useMutation({
    mutationFn: () => api.createGame({ game: 'diplomacy', seats: alone, options, turnSeconds: null }),
    onSuccess,
  });

  return (
    <CastContext value={board}>
      <Page
        title="Diplomacy"
        subtitle={`${board.powers.length} powers, no dice, and ${board.centresToWin} supply centres to win`}
        backdrop={styles.europe}
      >
        <ul aria-label="The powers" className={styles.powers}>
          {board.powers.map(({ id: power, name: title }) => (
            <li key={power}>
              <Emblem side={power} size="min(3.25rem, 10.5vw)" />
              {title}
            </li>
          ))}
        </ul>
        <VariantFields
          variant={variant}
          board={board}
          onChange={(change) => setVariant((now) => ({ ...now, ...change }))}
        />
        <div className={styles.ways}>
          <Section title="By yourself" level={2}>
            <Note>Begin at once, as a power drawn by lot, with no clock. The best way to learn.</Note>
            <Refusal>{practise.error?.message}</Refusal>
            <Button
              once
              variant="primary"
              size="large"
              disabled={practise.isPending}
              onClick={() => practise.mutate()}
            >
              Play the computer
            </Button>
          </Section>
          <Section title="With strangers" level={2}>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                if (!enter.isPending && !isOwnMap) enter.mutate();
              }}
            >
              {isOwnMap ? (
                <Note>
                  Waiting rooms use the built-in maps. For your own, host a game and make it public.
                </Note>
              ) : (
                <NameField name={name} />
              )}
              <Refusal>{enter.error?.message}</Refusal>
              <Button once type="submit" size="large" disabled={enter.isPending || isOwnMap}>
                Play
              </Button>
            </form>
          </Section>
          <Section title="With friends" level={2}>
            <Note>Choose the seats, the clock and the house rules. Invite by link, or share one screen.</Note>
            <ButtonLink size="large" to={NEW_GAME_PATH} state={{ variant }}>
              Private game
            </ButtonLink>
          </Section>
        </div>
        <div className={styles.extras}>
          <ButtonLink variant="quiet" to={sandboxPath(board, openingOf(board), {})}>
            Try orders in the sandbox
          </ButtonLink>
          <ButtonLink variant="quiet" to={IMPORT_PATH}>
            Import a saved game
          </ButtonLink>
        </div>
        <Rules board={board} />
      </Page>
    </CastContext>
  );
}
