import type { GameSummary, Save } from '@annales/client';
import { counted, listed } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../frame/button';
import { Page } from '../frame/page';
import { Section } from '../frame/section';
import { Empty, Loaded, Refusal } from '../frame/states';
import { SaveMenu } from '../history/save-menu';
import { awaitsSeating } from '../history/seating';
import { hasBegun, isDamaged } from '../online/standing';
import { IMPORT_PATH, replayPath } from '../replay/paths';
import { isSeatless } from '../seatless';
import { isLost } from '../session/lost-games';
import { canBePlayed, GameDigest, mySides } from './game-digest';
import styles from './load-page.module.css';
import { gamesQuery, savesQuery } from './queries';
import { useLoad } from './use-load';

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
const PLAYERS = { human: 'human', open: 'open seat' };

export function LoadPage(): ReactElement {
  const saves = useQuery(savesQuery);
  const games = useQuery(gamesQuery);
  const running = games.data?.filter(({ outcome }) => outcome === null) ?? [];
  const finished = games.data?.filter(({ outcome }) => outcome !== null) ?? [];
  return (
    <Page title="Load" subtitle="Take up the story where you left it" size="narrow">
      <Section title="Saves" level={2}>
        <Loaded query={saves}>{(list) => <Saves saves={list} games={games.data ?? []} />}</Loaded>
      </Section>
      <Section title="Running games" level={2}>
        <Loaded query={games}>{() => <Games games={running} />}</Loaded>
      </Section>
      {finished.length > 0 && (
        <Section title="Finished games" level={2}>
          <Games games={finished} />
        </Section>
      )}
      <Section title="From a file" level={2}>
        <div className={styles.row}>
          <p className={styles.words}>Bring in a game that was exported, here or elsewhere.</p>
          <ButtonLink to={IMPORT_PATH}>Import</ButtonLink>
        </div>
      </Section>
    </Page>
  );
}

interface SavesProps {
  readonly saves: readonly Save[];
  readonly games: readonly GameSummary[];
}

function Saves({ saves, games }: SavesProps): ReactElement {
  const load = useLoad();
  if (saves.length === 0) return <Empty>Nothing is saved yet. Save from the menu of any game.</Empty>;
  return (
    <ul>
      {saves.map((save) => (
        <li key={save.id} className={styles.row}>
          <div className={styles.words}>
            <bdi className={styles.name}>{save.name}</bdi>
            <SaveDigest save={save} game={games.find(({ id }) => id === save.gameId)} />
            <small>
              {save.automatic ? 'Saved automatically' : 'Saved'} {MOMENT.format(new Date(save.savedAt))}
            </small>
            {load.variables === save.id && <Refusal>{load.error?.message}</Refusal>}
          </div>
          <SaveMenu save={save} withTree />
          <Button
            once
            aria-label={`Load ${save.name}`}
            disabled={load.isPending}
            onClick={() => load.mutate(save.id)}
          >
            Load
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Every campaign has much the same sides, so a save is better known by the player's own. */
function SaveDigest({ save, game }: { readonly save: Save; readonly game?: GameSummary }): ReactElement {
  if (!game) return <GameDigest game={save.game} sides={save.sides} turn={save.turn} />;
  return (
    <>
      <GameDigest game={save.game} sides={mySides(game)} turn={save.turn} outline={game.outline} />
      <small>{[...(save.automatic ? resultOf(game) : []), companyIn(game)].join(' · ')}</small>
    </>
  );
}

/** Such as "1 human and 15 normal computers". A computer's seat bears the name of its level. */
function companyIn(game: GameSummary): string {
  const players = game.seats.map(({ kind, name }) =>
    kind === 'computer' ? `${name ?? kind} computer` : PLAYERS[kind],
  );
  const counts = [...new Set(players)].map((player) => {
    const { length } = players.filter((other) => other === player);
    return counted(length, player);
  });
  return listed(counts);
}

function resultOf(game: GameSummary): string[] {
  if (!hasBegun(game)) return [];
  const mine = mySides(game);
  if (mine.length === 0) return ['Watched'];
  if (game.outcome?.winners.some((side) => mine.includes(side))) return ['Won'];
  return game.outcome || isLost(game.id) ? ['Lost'] : [];
}

function stateOf(game: GameSummary): string {
  const moment = MOMENT.format(new Date(game.playedAt));
  if (isDamaged(game)) return 'Its record is damaged';
  if (awaitsSeating(game)) return `Imported ${moment}`;
  return hasBegun(game) ? `Last played ${moment}` : `Waiting for players since ${moment}`;
}

function Games({ games }: { readonly games: readonly GameSummary[] }): ReactElement {
  if (games.length === 0) return <Empty>No game is under way.</Empty>;
  return (
    <ul>
      {games.map((game) => (
        <li key={game.id} className={styles.row}>
          <div id={game.id} className={styles.words}>
            <GameDigest game={game.game} sides={mySides(game)} turn={game.turn} outline={game.outline} />
            {!isSeatless(game) && <small>{[...resultOf(game), companyIn(game)].join(' · ')}</small>}
            <small>{stateOf(game)}</small>
          </div>
          {game.version > 0 && !isSeatless(game) && (
            <ButtonLink variant="quiet" size="small" to={replayPath(game.id)} aria-describedby={game.id}>
              Replay
            </ButtonLink>
          )}
          <ButtonLink to={`/games/${game.id}`} aria-describedby={game.id}>
            {canBePlayed(game) ? 'Continue' : 'Open'}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
