import { rome } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { Note } from '../../../frame/section';
import { replayPath } from '../../../replay/paths';
import { useReplay } from '../../../replay/replay';
import type { ProvinceProps } from '../../resolvers/kit';
import { RollDialog } from '../roll/roll-dialog';
import { SquadList } from './squad-list';

export function PastCards({ campaign, province }: ProvinceProps): ReactElement {
  const { game, moment, place } = useReplay();
  const [roll, setRoll] = useState<{ unit: string; soldier?: number }>();
  const pathOf = (battle: number): string => `${replayPath(game.id)}/battles/${battle}?${place.query}`;
  return (
    <>
      <SquadList campaign={campaign} province={province} onRoll={(unit) => setRoll({ unit })} />
      {province.units.length > 0 && rome.hasSecrets(campaign) && (
        <Note>A rival’s figures count only the advances that had been met in battle.</Note>
      )}
      {roll && (
        <RollDialog
          campaign={campaign}
          unit={roll.unit}
          archive={{ gameId: game.id, version: moment.version, pathOf }}
          opened={roll.soldier}
          onOpen={(soldier) => setRoll({ ...roll, soldier })}
          onClose={() => setRoll(undefined)}
        />
      )}
    </>
  );
}
