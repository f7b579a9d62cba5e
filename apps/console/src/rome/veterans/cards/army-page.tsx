import { counted } from '@annales/engine';
import { provinceName, provincesOf, soldiersIn } from '@annales/rome';
import { hasBarracks } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Section } from '../../../frame/section';
import { Empty } from '../../../frame/states';
import { useTable } from '../../campaign/table';
import { GarrisonCards } from './garrison-cards';

/** Every squad of the realm, from the largest army down. */
export function ArmyPage(): ReactElement | ReactElement[] {
  const { campaign, faction } = useTable();
  const manned = provincesOf(campaign, faction)
    .filter(({ units }) => units.length > 0)
    .sort((a, b) => soldiersIn(b.units) - soldiersIn(a.units));
  if (manned.length === 0) return <Empty>There are no squads in the field.</Empty>;
  return manned.map((province) => {
    const soldiers = counted(soldiersIn(province.units), 'soldier');
    return (
      <Section
        key={province.id}
        title={provinceName(campaign.content, province.id)}
        aside={hasBarracks(campaign, province.id) ? `${soldiers}, barracks` : soldiers}
      >
        <GarrisonCards campaign={campaign} province={province} />
      </Section>
    );
  });
}
