import { type Unit, unitTypeOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../../campaign/table';
import type { ProvinceProps } from '../../resolvers/kit';
import { squadSheet } from '../sheet-names';
import { Hearsay } from './hearsay';
import { RollButton } from './roll-button';
import { SquadList } from './squad-list';

export function GarrisonCards({ campaign, province }: ProvinceProps): ReactElement {
  const { place } = useTable();
  return (
    <>
      <SquadList
        campaign={campaign}
        province={province}
        onRoll={(unit) => place.openSheet(squadSheet(unit))}
      />
      <Hearsay province={province} />
    </>
  );
}

export function UnitButton({ unit }: { readonly unit: Unit }): ReactElement {
  const { campaign, place } = useTable();
  const { name } = unitTypeOf(campaign.content, unit.type);
  return <RollButton of={name} onClick={() => place.openSheet(squadSheet(unit.id))} />;
}
