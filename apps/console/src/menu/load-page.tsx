import type { GameSummary, Save } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../frame/button';
import { Page } from '../frame/page';
import { Section } from '../frame/section';
import { Empty, Loaded, Refusal } from '../frame/states';
import { GameDigest, mySides } from './game-digest';
import styles from './load-page.module.css';
import { gamesQuery, savesQuery } from './queries';
import { useLoad } from './use-load';

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function LoadPage(): ReactElement {
  const saves = useQuery(savesQuery);
  const games = useQuery({ ...gamesQuery, select: (all) => all.filter(({ outcome }) => outcome === null) });
  return (
    <Page title="Load" subtitle="Take up the story where you left it" size="narrow">
      <Section title="Saves" level={2}>
        <Loaded query={saves}>{(list) => <Saves saves={list} />}</Loaded>
      </Section>
      <Section title="Running games" level={2}>
        <Loaded query={games}>{(list) => <RunningGames games={list} />}</Loaded>
      </Section>
    </Page>
  );
}

function Saves({ saves }: { readonly saves: readonly Save[] }): ReactElement {
  const load = useLoad();
  if (saves.length === 0) return <Empty>Nothing is saved yet. Save from the menu of any game.</Empty>;
  return (
    <ul>
      {saves.map((save) => (
        <li key={save.id} className={styles.row}>
          <div className={styles.words}>
            <bdi className={styles.name}>{save.name}</bdi>
            <GameDigest game={save.game} sides={save.sides} turn={save.turn} />
            <small>
              {save.automatic ? 'Saved automatically' : 'Saved'} {MOMENT.format(new Date(save.savedAt))}
            </small>
            {load.variables === save.id && <Refusal>{load.error?.message}</Refusal>}
          </div>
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

function RunningGames({ games }: { readonly games: readonly GameSummary[] }): ReactElement {
  if (games.length === 0) return <Empty>No game is under way.</Empty>;
  return (
    <ul>
      {games.map((game) => (
        <li key={game.id} className={styles.row}>
          <div id={game.id} className={styles.words}>
            <GameDigest game={game.game} sides={mySides(game)} turn={game.turn} />
            <small>Last played {MOMENT.format(new Date(game.playedAt))}</small>
          </div>
          <ButtonLink to={`/games/${game.id}`} aria-describedby={game.id}>
            Continue
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
