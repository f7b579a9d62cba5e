import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import styles from './toggle.module.css';
import { useAddress } from './use-address';

/** A tick box that is kept in the address. */
export function Toggle({ field, label }: { readonly field: string; readonly label: string }): ReactElement {
  const { fields, linkWith } = useAddress();
  const navigate = useNavigate();
  const isOn = fields[field] === 'true';
  const flip = (): void =>
    void navigate(linkWith({ [field]: isOn ? undefined : 'true' }), {
      flushSync: true,
      preventScrollReset: true,
    });
  return (
    <label className={styles.toggle}>
      <input type="checkbox" checked={isOn} onChange={flip} />
      {label}
    </label>
  );
}
