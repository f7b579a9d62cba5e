import { formatWhole } from '@annales/engine';
import type { BattleSide } from '@annales/rome';
import { squadsAtStart } from '@annales/rome/veterans';
import { type ReactElement, useMemo } from 'react';
import type { RecordProps, StageProps } from '../../presentation';
import { Standard } from '../../screen/standard';
import { Theatre } from '../../screen/theatre';
import { usePlayback } from '../../screen/use-playback';
import { fitBySquad, fitIn } from '../fit';
import { Field } from './field';
import { lengthsOf } from './pace';
import { type Scene, scenesOf } from './scenes';

export function SquadStage({ record, onEnd }: StageProps): ReactElement {
  const scenes = useMemo(() => scenesOf(record), [record]);
  const playback = usePlayback(lengthsOf(scenes), onEnd);
  const scene = scenes[playback.position] ?? scenes[0];
  return (
    <Theatre playback={playback} caption={scene}>
      <ArmyStandard record={record} scene={scene} side="attacker" />
      <Field record={record} scene={scene} />
      <ArmyStandard record={record} scene={scene} side="defender" />
    </Theatre>
  );
}

interface ArmyStandardProps extends RecordProps {
  readonly scene: Scene;
  readonly side: BattleSide;
}

function ArmyStandard({ record, scene, side }: ArmyStandardProps): ReactElement {
  const army = record.battle[side];
  const fit = fitIn(army, scene.squads);
  const standing = fitBySquad(army, scene.squads).filter((men) => men > 0).length;
  return (
    <Standard
      banner={record.banners[side]}
      soldiers={fit}
      brought={fitIn(army, squadsAtStart(record.battle))}
    >
      <b>{formatWhole(fit)}</b> fit · <b>{standing}</b>/{army.units.length} squads
    </Standard>
  );
}
