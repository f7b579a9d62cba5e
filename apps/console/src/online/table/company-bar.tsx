import type { Seat } from '@annales/client';
import type { Side } from '@annales/engine';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels-trophy';
import people from '~icons/game-icons/three-friends';
import { ChatButton, useHasChat } from '../../chat/chat-button';
import { Button, ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { NewRating } from '../../league/new-rating';
import { tournamentPath } from '../../tournaments/paths';
import { Countdown } from '../countdown';
import { PresenceMark } from '../seats/presence-mark';
import { isSpectator, waitsOnMe } from '../standing';
import { NotifyOffer } from '../tidings/notify-offer';
import { holderOf } from '../wording';
import { useCompany } from './company';
import styles from './company-bar.module.css';

interface CompanyBarProps {
  /** As the board shows it, which may trail the server. */
  readonly waitingOn: readonly Side[];
}

/** Whose turn it is and for how long, and the ways to the players and the chat. Nothing in a game played alone. */
export function CompanyBar({ waitingOn }: CompanyBarProps): ReactElement | null {
  const { game, unseated, showPlayers } = useCompany();
  if (!useHasChat()) return null;
  const awaited = game.seats.filter(({ side }) => waitingOn.includes(side));
  const isCurrent = waitingOn.some((side) => game.waitingOn.includes(side));
  const othersPlay = awaited.some(({ kind }) => kind !== 'computer') && !awaited.some(({ mine }) => mine);
  return (
    <>
      <div role="group" aria-label="The table" className={styles.bar}>
        <p className={styles.turn}>
          {isSpectator(game) && <span className={styles.watching}>Watching</span>}
          <Turn awaited={awaited} />
        </p>
        {game.deadline && isCurrent && <Countdown deadline={game.deadline} warns={waitsOnMe(game)} />}
        <div className={styles.ways}>
          <span className={styles.offer}>{othersPlay && !isSpectator(game) && <NotifyOffer />}</span>
          {game.tournamentId && (
            <ButtonLink variant="quiet" size="small" to={tournamentPath(game.tournamentId)}>
              <Icon svg={laurels} /> <span className={styles.label}>Bracket</span>
            </ButtonLink>
          )}
          <Button variant="quiet" size="small" onClick={({ currentTarget }) => showPlayers(currentTarget)}>
            <Icon svg={people} /> <span className={styles.label}>Players</span>
          </Button>
          <ChatButton variant="quiet" size="small" />
        </div>
      </div>
      {game.outcome && awaited.length === 0 && (
        <div className={styles.rating}>
          <NewRating />
        </div>
      )}
      {unseated && (
        <p role="alert" className={styles.unseated}>
          Your seat has passed to another. You are now watching.
        </p>
      )}
    </>
  );
}

function Turn({ awaited }: { readonly awaited: readonly Seat[] }): ReactElement {
  const { kit } = useCompany();
  const [seat, ...others] = awaited;
  if (!seat) return <span>The game is over</span>;
  if (awaited.some(({ mine }) => mine)) return <strong className={styles.mine}>Your turn</strong>;
  if (others.length > 0) return <span>Waiting for {awaited.length} players</span>;
  return (
    <>
      <kit.Emblem side={seat.side} size={20} />
      <span className={styles.who}>
        <strong>{holderOf(seat)}</strong> · {kit.sideName(seat.side)} to play
      </span>
      <PresenceMark seat={seat} />
    </>
  );
}
