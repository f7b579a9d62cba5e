import { formatWhole } from '@annales/engine';
import { nextRevenue, provinceName, provincesOf, soldiersIn } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../campaign/table';
import { signed } from '../wording';
import styles from './realm.module.css';

/** The richest first. */
export function Holdings({ onSelect }: { readonly onSelect: (province: string) => void }): ReactElement {
  const { campaign, faction } = useTable();
  const provinces = provincesOf(campaign, faction).sort((a, b) => b.wealth - a.wealth);
  return (
    <ul>
      {provinces.map((province) => (
        <li key={province.id}>
          <button type="button" className={styles.holding} onClick={() => onSelect(province.id)}>
            <strong>{provinceName(campaign.content, province.id)}</strong>
            <span>
              {province.units.length > 0 ? `${formatWhole(soldiersIn(province.units))} men` : 'no men'}
              {province.training.length > 0 && `, ${province.training.length} in training`}
            </span>
            <span>{signed(nextRevenue(province))} gold</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
