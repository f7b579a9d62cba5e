import { counted, formatWhole } from '@annales/engine';
import {
  type Campaign,
  factionName,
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
import { Roundel } from '../heraldry';
import { kitOf } from '../resolvers/kit-of';
import { TAX_NAMES, unbroken } from '../wording';
import styles from './past-province.module.css';

/** A province as it stood at the moment on the board. */
export function PastProvince({ view, region, onClose }: RegionPanelProps): ReactElement {
  const campaign = view as Campaign;
  const { content } = campaign;
  const kit = kitOf(campaign);
  const province = provinceOf(campaign, region);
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
          <kit.PastCards campaign={campaign} province={province} />
        </div>
      </Section>
      {kit.landmark?.standsIn(campaign, region) && (
        <Section title={kit.landmark.name}>
          <Note>One stood here.</Note>
        </Section>
      )}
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
