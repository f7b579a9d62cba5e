import { nextRevenue, provincesOf, TAX_LEVELS, type TaxLevel } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { Refusal } from '../../frame/states';
import { useTable } from '../campaign/table';
import { TaxEffects } from '../province/tax-effects';
import { signed, TAX_NAMES } from '../wording';

export function EveryTax(): ReactElement {
  const { campaign, faction, kit, orders } = useTable();
  const provinces = provincesOf(campaign, faction);
  const common = TAX_LEVELS.find((level) => provinces.every(({ tax }) => tax === level));
  const revenueAt = (tax: TaxLevel): number =>
    provinces.reduce((gold, province) => gold + nextRevenue({ ...province, tax }), 0);
  const choices = TAX_LEVELS.map((tax) => ({
    value: tax,
    label: TAX_NAMES[tax],
    note: (
      <>
        {signed(revenueAt(tax))}
        <TaxEffects tax={tax} provinces={provinces} />
      </>
    ),
  }));
  return (
    <Section title="Tax everywhere" aside="gold next year">
      <Segmented
        label="Tax in every province"
        choices={choices}
        value={common}
        onChange={(level) => orders.give({ type: 'SetEveryTax', data: { level } })}
      />
      {common === 'very-high' && kit.hasAbilities && <Note>All your troops fight with less morale.</Note>}
      <Refusal>{orders.refusalOf('SetEveryTax')}</Refusal>
    </Section>
  );
}
