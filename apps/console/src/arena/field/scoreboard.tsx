import { type ArenaState, standing, type Team } from '@annales/arena';
import { formatWhole } from '@annales/engine';
import type { ReactElement } from 'react';
import { Meter } from '../../frame/meter';
import type { Cast } from './looks';
import styles from './scoreboard.module.css';
import { Shield } from './shield';

interface ScoreboardProps {
  readonly state: ArenaState;
  readonly cast: Cast;
  /** Once the end is on show. */
  readonly verdict?: string;
}

export function Scoreboard({ state, cast, verdict }: ScoreboardProps): ReactElement {
  return (
    <div className={styles.scoreboard}>
      <Side team="red" state={state} cast={cast} />
      <div className={styles.caption}>
        {!verdict && (
          <p>{state.round === 0 ? 'The armies are drawn up.' : `Round ${formatWhole(state.round)}`}</p>
        )}
        <p role="status" className={styles.verdict}>
          {verdict}
        </p>
      </div>
      <Side team="blue" state={state} cast={cast} />
    </div>
  );
}

function Side({ team, state, cast }: ScoreboardProps & { readonly team: Team }): ReactElement {
  const { name, colour } = cast.sides[team];
  const left = standing(state, team).length;
  const all = cast.soldiers.filter((soldier) => soldier.team === team).length;
  return (
    <div className={styles.side} data-team={team}>
      <Shield team={team} colour={colour} size={42} />
      <div className={styles.strength}>
        <bdi title={name}>{name}</bdi>
        <Meter share={left / all} colour={colour} />
        <span>
          <strong>{formatWhole(left)}</strong> of {formatWhole(all)} standing
        </span>
      </div>
    </div>
  );
}
