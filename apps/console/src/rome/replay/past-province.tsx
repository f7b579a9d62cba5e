import {
  type Campaign,
  factionName,
  formatWhole,
  nextRevenue,
  provinceName,
  provinceOf,
  soldiersIn,
  unitTypeOf,
  yearOf,
} from '@annales/rome';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Panel } from '../../play/panel';
import type { RegionPanelProps } from '../../replay/kit';
import { colourOf, Roundel } from '../heraldry';
import { UnitCard } from '../units/unit-card';
import { counted, TAX_NAMES, unbroken } from '../wording';
import styles from './past-province.module.css';

/** A province as it stood at the moment on the board. */
export function PastProvince({ view, region, onClose }: RegionPanelProps): ReactElement {
  const { content } = view as Campaign;
  const province = provinceOf(view as Campaign, region);
  const { owner, wealth, tax, units, training } = province;
  return (
    <Panel
      emblem={<Roundel faction={owner} size={42} />}
      title={provinceName(content, region)}
      subtitle={`${factionName(content, owner)} · wealth ${formatWhole(wealth)}`}
      onClose={onClose}
    >
      <Section title="Tax">
        <Note>
          {TAX_NAMES[tax]}, worth {formatWhole(nextRevenue(province))} gold a year.
        </Note>
      </Section>
      <Section title="Army" aside={counted(soldiersIn(units), 'soldier')}>
        {units.length === 0 && <Note>No troops stood here.</Note>}
        <div className={styles.cards}>
          {units.map(({ id, type, soldiers }) => (
            <UnitCard
              key={id}
              compact
              unit={unitTypeOf(content, type)}
              soldiers={soldiers}
              colour={colourOf(owner)}
            />
          ))}
        </div>
      </Section>
      {training.length > 0 && (
        <Section title="Training">
          {training.map(({ id, type, readyOn }) => (
            <Note key={id}>
              {unitTypeOf(content, type).name}, due in {unbroken(yearOf(readyOn))}.
            </Note>
          ))}
        </Section>
      )}
    </Panel>
  );
}
