import { memo, type ReactElement } from 'react';
import styles from './icon.module.css';

/** Decoration, at the size and colour of the text around it. `svg` must be an import from `~icons`. */
export const Icon = memo(function Icon({ svg }: { readonly svg: string }): ReactElement {
  return <span aria-hidden className={styles.icon} dangerouslySetInnerHTML={{ __html: svg }} />;
});
