import { formatWhole } from '@annales/engine';
import { factionName, provinceName, provinceOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Panel } from '../../play/panel';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import type { Marching } from '../marching/use-marching';
import { Army } from './army';
import { Garrison } from './garrison';
import { Recruits } from './recruits';
import { Tax } from './tax';
import { TrainingSlots } from './training-slots';

interface ProvincePanelProps {
  readonly id: string;
  readonly marching: Marching;
  readonly onClose: () => void;
}

export function ProvincePanel({ id, marching, onClose }: ProvincePanelProps): ReactElement {
  const { campaign, faction, inCommand, kit } = useTable();
  const province = provinceOf(campaign, id);
  return (
    <Panel
      emblem={<Roundel faction={province.owner} size={42} />}
      title={provinceName(campaign.content, id)}
      subtitle={`${factionName(campaign.content, province.owner)} · wealth ${formatWhole(province.wealth)}`}
      onClose={onClose}
    >
      {inCommand && province.owner === faction ? (
        <>
          <Tax province={province} />
          <Army province={province} marching={marching} />
          {kit.ProvinceSection && <kit.ProvinceSection campaign={campaign} province={province} />}
          <TrainingSlots province={province} />
          <Recruits province={province} />
        </>
      ) : (
        <Garrison province={province} />
      )}
    </Panel>
  );
}
