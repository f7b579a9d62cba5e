import { type DiplomacyView, situationOf } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Panel } from '../../play/panel';
import type { RegionPanelProps } from '../../replay/kit';
import { provinceInWords, ProvinceResults } from '../desk/province-facts';
import { CastContext, Emblem } from '../map';

export function PastProvince({ view, region, onClose }: RegionPanelProps): ReactElement {
  const { recent, ...table } = view as DiplomacyView;
  const situation = situationOf(table);
  const area = situation.geography.area(region);
  const power = situation.unitIn(area)?.power ?? table.position.centres[region];
  return (
    <CastContext value={table.board}>
      <Panel
        emblem={power && <Emblem side={power} size={36} />}
        title={area.name}
        subtitle={provinceInWords(situation, region)}
        onClose={onClose}
      >
        <ProvinceResults situation={situation} recent={recent} province={region} />
      </Panel>
    </CastContext>
  );
}
