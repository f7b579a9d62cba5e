import { formatWhole } from '@annales/engine';
import { provinceName, soldiersIn } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { theFaction } from '../wording';
import styles from './realm.module.css';
import type { Threat } from './threats';

export function ThreatLine({ host, target }: Threat): ReactElement {
  const { campaign, place } = useTable();
  const { content } = campaign;
  const garrison = target.units.length > 0 ? `has ${formatWhole(soldiersIn(target.units))}` : 'is undefended';
  return (
    <li>
      <button type="button" className={styles.threat} onClick={() => place.select(target.id)}>
        <Roundel faction={host.owner} size="1.25rem" />
        <span>
          {formatWhole(soldiersIn(host.units))} men of {theFaction(content, host.owner)} stand in{' '}
          {provinceName(content, host.id)}, and {provinceName(content, target.id)} {garrison}.
        </span>
      </button>
    </li>
  );
}
