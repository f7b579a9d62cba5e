import type { BoutAccount } from '@annales/rome/veterans';
import type { CSSProperties, ReactElement } from 'react';
import type { Banners } from '../../banners';
import styles from './blows.module.css';
import type { Post, Posts } from './use-posts';

/** More would hide the field. In a bigger battle they are picked evenly along the line. */
const MOST_DRAWN = 30;
/** In pixels: a squad that closes steps forward, and would cover the arrow's head. */
const CLEARANCE = 4;
const MISSILES = [-8, 0, 8];
const HEAD = 'l-9-4.5l2.5 4.5l-2.5 4.5z';

interface BlowsProps {
  readonly bouts: readonly BoutAccount[];
  readonly posts: Posts;
  readonly banners: Banners;
}

/** An arrow from each squad to the one that it strikes, as on a battle plan. */
export function Blows({ bouts, posts, banners }: BlowsProps): ReactElement {
  const stride = Math.ceil(bouts.length / MOST_DRAWN);
  const drawn = bouts.filter((_, place) => place % stride === 0);
  return (
    <svg aria-hidden className={styles.blows}>
      {drawn.map(({ kind, striker, target, duels }, place) => {
        const [from, to] = [posts.get(striker), posts.get(target)];
        const { colour } = banners[duels[0]?.striker.side ?? 'attacker'];
        return from && to && <Blow key={place} kind={kind} from={from} to={to} colour={colour} />;
      })}
    </svg>
  );
}

interface BlowProps extends Pick<BoutAccount, 'kind'> {
  readonly from: Post;
  readonly to: Post;
  readonly colour: string;
}

function Blow({ kind, from, to, colour }: BlowProps): ReactElement {
  const [start, end] =
    from.top < to.top ? [from.bottom, to.top - CLEARANCE] : [from.top, to.bottom + CLEARANCE];
  const length = Math.hypot(to.x - from.x, end - start);
  const degrees = (Math.atan2(end - start, to.x - from.x) * 180) / Math.PI;
  return (
    <g
      transform={`translate(${from.x} ${start}) rotate(${degrees})`}
      style={{ color: colour, '--length': `${length}px` } as CSSProperties}
    >
      <g className={styles[kind]}>
        <path d={`M0 0H${length - 6}`} className={styles.shaft} />
        <path d={`M${length} 0${HEAD}`} className={styles.head} />
      </g>
      {kind === 'volley' &&
        MISSILES.map((aside) => (
          <path
            key={aside}
            d={`M${-Math.abs(aside) - 14} ${aside}h14l-4-2m4 2l-4 2`}
            className={styles.missile}
          />
        ))}
    </g>
  );
}
