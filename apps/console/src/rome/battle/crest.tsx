import type { ReactElement } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import shield from '~icons/game-icons/roman-shield';
import { Icon } from '../../frame/icon';
import { Roundel } from '../heraldry';
import type { Banner } from './banners';
import styles from './crest.module.css';

/** A faction's roundel or, for an army that serves none, the sign of its side. */
export function Crest({ banner }: { readonly banner: Banner }): ReactElement {
  if (banner.faction !== undefined) return <Roundel faction={banner.faction} />;
  return (
    <span className={styles.crest} style={{ backgroundColor: banner.colour }}>
      <Icon svg={banner.side === 'attacker' ? swords : shield} />
    </span>
  );
}
