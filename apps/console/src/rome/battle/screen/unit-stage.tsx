import type { UnitWorking } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import type { StageProps } from '../presentation';
import { BattleLine } from './battle-line';
import { beatsOf } from './beats';
import { Ground } from './ground';
import { Theatre } from './theatre';
import { usePlayback } from './use-playback';

const MILLISECONDS: Readonly<Record<UnitWorking['type'], number>> = {
  SkirmishBegan: 800,
  EngagementFought: 1700,
  FlightAttempted: 1000,
  SkirmishEnded: 1000,
  StrengthsWeighed: 3000,
};
const OPENING_MILLISECONDS = 1200;

export function UnitStage({ record, onEnd }: StageProps): ReactElement {
  const beats = useMemo(() => beatsOf(record), [record]);
  const lengths = beats.map(({ event }) => (event ? MILLISECONDS[event] : OPENING_MILLISECONDS));
  const playback = usePlayback(lengths, onEnd);
  const beat = beats[playback.position] ?? beats[0];
  return (
    <Theatre playback={playback} caption={beat}>
      <BattleLine record={record} beat={beat} side="attacker" />
      <Ground key={playback.position} record={record} beat={beat} />
      <BattleLine record={record} beat={beat} side="defender" />
    </Theatre>
  );
}
