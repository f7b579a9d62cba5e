import type { GameSummary } from '@annales/client';
import type { ReactElement } from 'react';
import spy from '~icons/game-icons/spy';
import { Icon } from '../../frame/icon';
import styles from './spying-notice.module.css';

export function SpyingNotice({ game }: { readonly game: Pick<GameSummary, 'spying'> }): ReactElement | null {
  if (!game.spying) return null;
  return (
    <p className={styles.notice}>
      <Icon svg={spy} />
      <span>
        <strong>This game allows spying.</strong> Rivals may read parts of your private chats.
      </span>
    </p>
  );
}
