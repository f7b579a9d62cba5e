import type { ReactElement } from 'react';
import { ButtonLink } from '../frame/button';
import styles from './register.module.css';
import { useAddress } from './use-address';

export function Pager({ next }: { readonly next: string | null }): ReactElement {
  const { fields, linkWith } = useAddress();
  return (
    <div className={styles.pager}>
      {fields.before && <ButtonLink to={linkWith({})}>Newest</ButtonLink>}
      {next && <ButtonLink to={linkWith({ before: next, live: undefined })}>Older</ButtonLink>}
    </div>
  );
}
