import { counted, formatWhole } from '@annales/engine';
import { nextRevenue, type Province, soldiersIn, unitTypeOf, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { useTable } from '../campaign/table';
import { TAX_NAMES, unbroken } from '../wording';
import styles from './province.module.css';

/** A province that can be looked at, but not ordered about. */
export function Garrison({ province }: { readonly province: Province }): ReactElement {
  const { campaign, faction, kit } = useTable();
  const { owner, units, training } = province;

  return (
    <>
      <Section title="Tax">
        <Note>
          {TAX_NAMES[province.tax]}, worth {formatWhole(nextRevenue(province))} gold a year.{' '}
          {owner === faction && 'You can give orders here on your turn.'}
          {!campaign.seats.includes(owner) && 'Nobody plays this faction: it stands and defends.'}
        </Note>
      </Section>
      <Section title="Army" aside={counted(soldiersIn(units), 'soldier')}>
        {units.length === 0 && <Note>No troops stand here. An invader would take it without a battle.</Note>}
        <div className={styles.cards}>
          <kit.GarrisonCards campaign={campaign} province={province} />
        </div>
      </Section>
      {kit.ProvinceSection && <kit.ProvinceSection campaign={campaign} province={province} />}
      {training.length > 0 && (
        <Section title="Training">
          {training.map(({ id, type, readyOn }) => (
            <Note key={id}>
              {unitTypeOf(campaign.content, type).name}, ready in {unbroken(yearOf(readyOn))}.
            </Note>
          ))}
        </Section>
      )}
    </>
  );
}
