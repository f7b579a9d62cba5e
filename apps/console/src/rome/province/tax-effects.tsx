import { type Province, TAX_EFFECTS, type TaxLevel, VERY_HIGH_TAX_MORALE } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../campaign/table';
import { signed } from '../wording';

interface TaxEffectsProps {
  readonly tax: TaxLevel;
  readonly provinces: readonly Province[];
}

/** What a level of tax would do to these provinces together, besides bringing in gold. */
export function TaxEffects({ tax, provinces }: TaxEffectsProps): ReactElement {
  const { kit } = useTable();
  const growth = provinces.reduce((sum, { wealth }) => sum + Math.max(-wealth, TAX_EFFECTS[tax].growth), 0);
  return (
    <>
      <br />
      {growth === 0 ? 'no growth' : `${signed(growth)} wealth`}
      {tax === 'very-high' && kit.hasAbilities && (
        <>
          <br />
          {signed(VERY_HIGH_TAX_MORALE)} morale
        </>
      )}
    </>
  );
}
