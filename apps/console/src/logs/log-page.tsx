import type { GameSummary } from '@annales/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../frame/button';
import { Page } from '../frame/page';
import { saveFile } from '../frame/save-file';
import { Note, Section } from '../frame/section';
import { Refusal } from '../frame/states';
import { refreshGame } from '../play/game-query';
import { gamePath } from '../replay/paths';
import { fogOver } from '../replay/viewpoint';
import { type GameAndKit, WithGame } from '../replay/with-game';
import { chronicle } from '../session/chronicle';
import styles from './logs.module.css';
import { Progress } from './progress';
import { VerificationReport } from './verify/report';
import { useVerification } from './verify/use-verification';

export function LogPage(): ReactElement {
  return <WithGame>{(opened) => <Log {...opened} />}</WithGame>;
}

function Log({ game, kit }: GameAndKit): ReactElement {
  const exported = useMutation({ mutationFn: () => download(game) });
  const verification = useVerification();
  const sealed = useIsSealed({ game, kit });
  return (
    <Page
      title="The log"
      subtitle={`Every deed and every roll, down to ${kit.turnName(game.turn)}`}
      size="narrow"
      back={{ to: gamePath(game.id), label: 'Back to the game' }}
    >
      {sealed && (
        <Section title="Sealed for now" level={2}>
          <p>
            The log holds {fogOver({ game, kit })?.hides}, and other people are still playing. It can be
            exported and verified once the game is over.
          </p>
        </Section>
      )}
      <Section title="Export" level={2}>
        <div className={styles.offer}>
          <p>One file holds the whole game, to keep, to share, or to play on at another server.</p>
          <Button
            once
            variant="primary"
            disabled={sealed || exported.isPending}
            onClick={() => exported.mutate()}
          >
            Export
          </Button>
        </div>
        {exported.isPending && <Progress label="Fetching the log…" />}
        <div role="status">{exported.data && <Note>Exported as {exported.data}.</Note>}</div>
        <Refusal>{exported.error?.message}</Refusal>
      </Section>
      {kit.Exports && <kit.Exports gameId={game.id} />}
      <Section title="Verify" level={2}>
        <div className={styles.offer}>
          <p>
            Your own browser plays every order again on its promised dice, so you need not trust the server.
          </p>
          <Button
            once
            disabled={sealed || verification.running}
            onClick={() => verification.start((signal) => fetchLog(game.id, signal))}
          >
            Verify
          </Button>
        </div>
        <VerificationReport verification={verification} />
      </Section>
    </Page>
  );
}

/** A log may be taken as far as a branch may, which under fog can be nowhere. */
function useIsSealed({ game, kit }: GameAndKit): boolean {
  const isFogged = fogOver({ game, kit }) !== undefined;
  const { data: present } = useQuery({
    queryKey: ['present', game.id, game.version],
    queryFn: () => chronicle.moment(game.id, game.version),
    enabled: isFogged,
  });
  return isFogged && present?.branchesAt === null;
}

/** Damage that comes to light midway can only cut the download short. It is the game that then tells of it. */
async function fetchLog(gameId: string, signal?: AbortSignal): Promise<Blob> {
  try {
    return await chronicle.log(gameId, signal);
  } catch (error) {
    void refreshGame(gameId);
    throw error;
  }
}

/** Returns the file's name. */
async function download({ id, game, turn }: GameSummary): Promise<string> {
  const name = `${game}-${id.slice(0, 8)}-turn-${turn}.jsonl`;
  saveFile(await fetchLog(id), name);
  return name;
}
