import { counted } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { useTable } from '../campaign/table';
import styles from './province.module.css';

export function Disband({ units }: { readonly units: readonly string[] }): ReactElement {
  const { orders } = useTable();
  const [asking, setAsking] = useState(false);
  const label = `Disband ${counted(units.length, 'unit')}`;

  function disband(): void {
    setAsking(false);
    orders.give({ type: 'DisbandUnits', data: { units } });
  }

  const actions = (
    <>
      <Button once onClick={() => setAsking(false)}>
        Keep
      </Button>
      <Button once variant="primary" onClick={disband}>
        Disband
      </Button>
    </>
  );
  return (
    <>
      <Button variant="quiet" size="small" className={styles.disband} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={`${label}?`} onClose={() => setAsking(false)} actions={actions}>
          The soldiers go home for good, and no gold comes back.
        </Dialog>
      )}
    </>
  );
}
