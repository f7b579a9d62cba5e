import { counted } from '@annales/engine';
import { yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Empty, Loaded } from '../../frame/states';
import { bannerOf } from './banners';
import styles from './battle-list.module.css';
import { Crest } from './crest';
import { type ListedBattle, useBattles } from './queries';
import { battlePath } from './routes';

const VERBS = { attacker: 'beat', defender: 'were thrown back by', draw: 'drew with' } as const;

interface BattleListProps {
  readonly gameId: string;
  /** So far on screen: the server may be years ahead of a game that is being watched. */
  readonly fought: number;
}

export function BattleList({ gameId, fought }: BattleListProps): ReactElement {
  return (
    <Loaded query={useBattles(gameId)}>
      {(battles) =>
        fought === 0 ? (
          <Empty>No battle has been fought yet.</Empty>
        ) : (
          <ol aria-label="Battles">
            {battles
              .filter(({ battle }) => battle <= fought)
              .sort((one, other) => other.battle - one.battle)
              .map((row) => (
                <Entry key={row.battle} gameId={gameId} row={row} />
              ))}
          </ol>
        )
      }
    </Loaded>
  );
}

function Entry({ gameId, row }: { readonly gameId: string; readonly row: ListedBattle }): ReactElement {
  const attacker = bannerOf('attacker', row.attacker);
  const defender = bannerOf('defender', row.defender);
  return (
    <li>
      <Link className={styles.entry} to={battlePath(gameId, row.battle)}>
        <span className={styles.crests}>
          <Crest banner={attacker} />
          <Crest banner={defender} />
        </span>
        <span className={styles.title}>{row.title}</span>
        <span className={styles.year}>{yearOf(row.turn)}</span>
        <span className={styles.result}>
          The {attacker.name} {VERBS[row.result]} the {defender.name}.{' '}
          {counted(row.attackerLosses, 'attacker')} and {counted(row.defenderLosses, 'defender')} fell.
        </span>
      </Link>
    </li>
  );
}
