import type { Combatant } from '@annales/rome';
import type { ReactElement } from 'react';
import { useParams, useResolvedPath } from 'react-router';
import { Dialog } from '../../../../frame/dialog';
import { Note } from '../../../../frame/section';
import { useBookmark } from '../../../../inspector/use-bookmark';
import { RollButton } from '../../../veterans/cards/roll-button';
import { Roll } from '../../../veterans/roll/roll';
import type { Mark } from '../../inspector/bookmark';
import type { LossesProps } from '../../presentation';

/** The way to a squad's roll that outlasts the squad. Outside a campaign there is none. */
export function BattleRoll({
  record,
  side,
  unit,
}: LossesProps & { readonly unit: Combatant }): ReactElement | null {
  const { gameId } = useParams();
  const battles = useResolvedPath('..', { relative: 'path' }).pathname;
  const bookmark = useBookmark<Mark>();
  const { content, battle, ending, banners } = record;
  const squad = ending[side].find(({ id }) => id === unit.id)?.squad;
  if (gameId === undefined || !content || !squad) return null;
  return (
    <>
      <RollButton of={record.labelOf(unit.id)} onClick={() => bookmark.set({ roll: unit.id })} />
      {bookmark.get('roll') === unit.id && (
        <Dialog
          title={`Roll of the ${unit.name}`}
          size="medium"
          onClose={() => bookmark.set({ roll: '', record: '' })}
        >
          <Note>
            {banners[side].name}, as this battle left them. Choose a soldier to read his whole service record.
          </Note>
          <Roll
            content={content}
            faction={battle[side].faction}
            unit={unit.id}
            squad={squad}
            archive={{ gameId, version: Infinity, pathOf: (number) => `${battles}/${number}` }}
            opened={Number(bookmark.get('record'))}
            onOpen={(soldier) => bookmark.set({ record: soldier?.toString() })}
          />
        </Dialog>
      )}
    </>
  );
}
