import type { ReactElement } from 'react';
import { Board } from '../../play/board';
import { retireHint } from '../../play/hint';
import { Strip } from '../chronicle/strip';
import { RivalWarning } from '../goal/rival-warning';
import { InvasionDialog } from '../marching/invasion-dialog';
import { useMarching } from '../marching/use-marching';
import { ProvincePanel } from '../province/province-panel';
import { RealmPanel } from '../realm/realm-panel';
import { LiveMap } from './live-map';
import { useTable } from './table';
import { TopBar } from './top-bar';

interface CampaignBoardProps {
  /** This turn's news has been put away. */
  readonly briefed: boolean;
  readonly onBriefed: (briefed: boolean) => void;
}

export function CampaignBoard({ briefed, onBriefed }: CampaignBoardProps): ReactElement {
  const { place, orders, inCommand } = useTable();
  const marching = useMarching();

  function select(province: string | undefined): void {
    marching.pick([]);
    orders.forgetRefusal();
    place.select(province);
    if (province) retireHint('select');
    if (!briefed) onBriefed(true);
  }

  function showRealm(): void {
    marching.pick([]);
    place.select(undefined);
    onBriefed(false);
  }

  function choose(province: string | undefined): void {
    if (province && marching.reach.has(province)) marching.sendTo(province);
    else select(province);
  }

  return (
    <>
      <Board
        bar={<TopBar onShowRealm={showRealm} />}
        map={(covered) => (
          <>
            <LiveMap
              marching={marching}
              covered={covered}
              underWay={briefed || place.province !== undefined}
              onChoose={choose}
            />
            <RivalWarning />
          </>
        )}
        panel={
          place.province ? (
            <ProvincePanel
              key={place.province}
              id={place.province}
              marching={marching}
              onClose={() => select(undefined)}
            />
          ) : (
            <RealmPanel onSelect={select} onClose={() => onBriefed(true)} />
          )
        }
        panelStowed={!place.province && (briefed || !inCommand)}
        strip={<Strip />}
      />
      {marching.invading && <InvasionDialog target={marching.invading} marching={marching} />}
    </>
  );
}
