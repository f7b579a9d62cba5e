import { nextRevenue, type Province, TAX_LEVELS } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { Refusal } from '../../frame/states';
import { useTable } from '../campaign/table';
import { signed, TAX_NAMES } from '../wording';
import { TaxEffects } from './tax-effects';

export function Tax({ province }: { readonly province: Province }): ReactElement {
  const { kit, orders } = useTable();
  const choices = TAX_LEVELS.map((tax) => ({
    value: tax,
    label: TAX_NAMES[tax],
    note: (
      <>
        {signed(nextRevenue({ ...province, tax }))} gold
        <TaxEffects tax={tax} provinces={[province]} />
      </>
    ),
  }));
  return (
    <Section title="Tax" aside="next year">
      <Segmented
        label="Tax"
        choices={choices}
        value={province.tax}
        onChange={(level) => orders.give({ type: 'SetTax', data: { province: province.id, level } })}
      />
      {province.tax === 'very-high' && kit.hasAbilities && (
        <Note>Troops that defend this province, or invade from it, fight with less morale.</Note>
      )}
      <Refusal>{orders.refusalOf('SetTax')}</Refusal>
    </Section>
  );
}
