import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import { Badge } from '../frame/badge';
import { ButtonLink } from '../frame/button';
import { Icon } from '../frame/icon';
import { Flourish } from '../frame/page';
import { Refusal } from '../frame/states';
import { TabTitle } from '../frame/tab-title';
import { LEAGUE_PATH } from '../league/paths';
import { MANUAL_PATH } from '../manual/paths';
import { ACCOUNT_PATH, LOBBY_PATH, MY_GAMES_PATH } from '../online/paths';
import { isCalling, mostPressing } from '../online/standing';
import { GAMES } from '../registry';
import { IMPORT_PATH } from '../replay/paths';
import { canBePlayed, GameDigest, mySides } from './game-digest';
import styles from './main-menu.module.css';
import { gamesQuery } from './queries';

export function MainMenu(): ReactElement {
  const games = useQuery(gamesQuery);
  const playable = games.data?.filter(canBePlayed) ?? [];
  const latest = mostPressing(playable);
  const entries = [...GAMES.values()];
  const extras = [
    { to: MANUAL_PATH, label: 'Rule books' },
    ...entries.flatMap((entry) => entry.extras),
    { to: LEAGUE_PATH, label: 'League' },
    { to: IMPORT_PATH, label: 'Import' },
    { to: ACCOUNT_PATH, label: 'Account' },
    { to: '/credits', label: 'Credits' },
  ];

  return (
    <div className={styles.plate}>
      <TabTitle />
      <div className={styles.world} />
      <main className={styles.cartouche}>
        <span className={styles.crest}>
          <Icon svg={laurels} />
        </span>
        <h1>Annales</h1>
        <Flourish />
        <p className={styles.motto}>Games of war and statecraft, in which every deed is written down.</p>
        <nav aria-label="Main menu" className={styles.choices}>
          {latest && (
            <ButtonLink
              variant="primary"
              size="large"
              className={styles.captioned}
              to={`/games/${latest.id}`}
            >
              Continue
              <small>
                <GameDigest
                  game={latest.game}
                  sides={mySides(latest)}
                  turn={latest.turn}
                  outline={latest.outline}
                />
              </small>
            </ButtonLink>
          )}
          {entries.map(({ start, pitch }) => (
            <ButtonLink
              key={start.to}
              variant={latest ? 'plain' : 'primary'}
              size="large"
              className={styles.captioned}
              to={start.to}
              aria-description={pitch}
            >
              {start.label}
              <small aria-hidden>{pitch}</small>
            </ButtonLink>
          ))}
          <ButtonLink size="large" to={LOBBY_PATH}>
            Play online
          </ButtonLink>
          <div className={styles.pair}>
            <ButtonLink to={MY_GAMES_PATH}>
              My games <Badge count={playable.filter(isCalling).length} of="waiting on you" />
            </ButtonLink>
            <ButtonLink to="/load">Load</ButtonLink>
          </div>
          <div className={styles.extras}>
            {extras.map(({ to, label }) => (
              <ButtonLink key={to} variant="quiet" to={to}>
                {label}
              </ButtonLink>
            ))}
          </div>
        </nav>
        <Refusal>{games.error?.message}</Refusal>
      </main>
    </div>
  );
}
