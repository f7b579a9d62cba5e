import { isOver } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { useKeptFocus } from '../../frame/focus';
import { Board } from '../../play/board';
import { retireHint } from '../../play/hint';
import { useShortcut } from '../../play/use-shortcut';
import { AdviceCard } from '../adviser/advice-card';
import { useAdviser } from '../adviser/use-adviser';
import { ChronicleStrip } from '../chronicle/strip';
import { RivalWarning } from '../goal/rival-warning';
import type { IdleArmy } from '../marching/idle-armies';
import { InvasionDialog } from '../marching/invasion-dialog';
import { useMarching } from '../marching/use-marching';
import { ProvincePanel } from '../province/province-panel';
import { RealmPanel } from '../realm/realm-panel';
import { Herald } from '../rivals/herald';
import { WatchPanel } from '../rivals/watch-panel';
import { LiveMap } from './live-map';
import { useTable } from './table';
import { Tools } from './tools';
import { TopBar } from './top-bar';

interface CampaignBoardProps {
  /** This turn's news has been put away. */
  readonly briefed: boolean;
  readonly onBriefed: (briefed: boolean) => void;
}

export function CampaignBoard({ briefed, onBriefed }: CampaignBoardProps): ReactElement {
  const { campaign, place, orders, inCommand, watching } = useTable();
  const marching = useMarching();
  const adviser = useAdviser();
  // Between turns the realm's sheet is put away, unless the player asks for it.
  const [summoned, summon] = useState(false);
  useKeptFocus();
  useShortcut({ key: 'escape' }, inCommand && place.province ? letGo : undefined);

  function select(province: string | undefined): void {
    marching.pick([]);
    adviser.dismiss();
    summon(false);
    orders.forgetRefusal();
    place.select(province);
    if (province) retireHint('select');
    if (!briefed && inCommand) onBriefed(true);
  }

  function letGo(): void {
    marching.pointAt(undefined);
    if (marching.units.length > 0) marching.pick([]);
    else select(undefined);
  }

  function showRealm(): void {
    marching.pick([]);
    place.select(undefined);
    onBriefed(false);
    summon(!inCommand);
  }

  function closeRealm(): void {
    onBriefed(true);
    summon(false);
  }

  function choose(province: string | undefined): void {
    const isTarget =
      marching.units.length > 0 && province !== place.province && province !== marching.refused;
    if (province && isTarget) marching.sendTo(province);
    else select(province);
  }

  function consult(): void {
    select(undefined);
    if (!adviser.consulted) adviser.consult();
  }

  function muster({ province, units }: IdleArmy): void {
    select(province);
    marching.pick(units);
  }

  function overMap(): ReactElement | undefined {
    if (isOver(campaign)) return undefined;
    if (!inCommand) return <Herald />;
    return (
      <>
        {adviser.consulted && <AdviceCard adviser={adviser} />}
        <Tools consulting={adviser.consulted} onConsult={consult} onMuster={muster} />
      </>
    );
  }

  const overview = watching ? (
    <WatchPanel onClose={() => onBriefed(true)} />
  ) : (
    <RealmPanel onSelect={select} onClose={closeRealm} />
  );
  return (
    <>
      <Board
        bar={<TopBar onShowRealm={showRealm} />}
        map={(covered) => (
          <>
            <LiveMap
              marching={marching}
              advice={adviser.advice?.command}
              covered={covered}
              underWay={briefed || place.province !== undefined}
              onChoose={choose}
            />
            {!watching && <RivalWarning />}
          </>
        )}
        overMap={overMap()}
        panel={
          place.province ? (
            <ProvincePanel
              key={place.province}
              id={place.province}
              marching={marching}
              onClose={() => select(undefined)}
            />
          ) : (
            overview
          )
        }
        panelStowed={!place.province && (briefed || !(inCommand || watching || summoned))}
        strip={<ChronicleStrip />}
      />
      {marching.invading && <InvasionDialog target={marching.invading} marching={marching} />}
    </>
  );
}
