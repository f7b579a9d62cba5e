import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import { useParams, useResolvedPath } from 'react-router';
import { Dialog } from '../../../../frame/dialog';
import { Note } from '../../../../frame/section';
import { Roll } from '../../../veterans/roll/roll';
import type { Bookmark } from '../../inspector/bookmark';
import type { RecordProps } from '../../presentation';

/** The roll that the URL names. Unlike the one on a squad's card, it outlasts the squad. */
export function BattleRoll({
  record,
  bookmark,
}: RecordProps & { readonly bookmark: Bookmark }): ReactElement | null {
  const { gameId = '' } = useParams();
  const battles = useResolvedPath('..', { relative: 'path' }).pathname;
  const { content, battle, ending, banners, labelOf } = record;
  const found = BATTLE_SIDES.flatMap((side) => ending[side].map((survivor) => ({ side, ...survivor }))).find(
    ({ id }) => id === bookmark.get('roll'),
  );
  if (!content || !found?.squad) return null;

  const { side, id, squad } = found;
  const close = (): void => bookmark.set({ roll: '', record: '' });
  return (
    <Dialog title={`Roll of the ${labelOf(id)}`} size="medium" onClose={close}>
      <Note>
        {banners[side].name}, as this battle left them. Choose a soldier to read his whole service record.
      </Note>
      <Roll
        content={content}
        faction={battle[side].faction}
        unit={id}
        squad={squad}
        archive={{ gameId, version: Infinity, pathOf: (number) => `${battles}/${number}` }}
        opened={Number(bookmark.get('record'))}
        onOpen={(soldier) => bookmark.set({ record: soldier?.toString() })}
      />
    </Dialog>
  );
}
