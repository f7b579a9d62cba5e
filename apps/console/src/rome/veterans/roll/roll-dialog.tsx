import { type Campaign, factionName, provinceName, unitTypeOf } from '@annales/rome';
import { squadOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Dialog } from '../../../frame/dialog';
import { Note } from '../../../frame/section';
import { conditionOf } from '../cards/condition';
import { type Reading, Roll } from './roll';

interface RollDialogProps extends Reading {
  readonly campaign: Campaign;
  readonly unit: string;
  readonly onClose: () => void;
}

export function RollDialog({ campaign, unit: id, onClose, ...reading }: RollDialogProps): ReactElement {
  const { content, provinces } = campaign;
  const province = Object.values(provinces).find(({ units }) => units.some((unit) => unit.id === id));
  const unit = province?.units.find((other) => other.id === id);
  if (!province || !unit) {
    return (
      <Dialog title="No such squad" onClose={onClose}>
        That squad is not in the field. If it ever fought, inspect one of its battles for its roll.
      </Dialog>
    );
  }
  return (
    <Dialog title={`Roll of the ${unitTypeOf(content, unit.type).name}`} size="medium" onClose={onClose}>
      <Note>
        {factionName(content, province.owner)}, in {provinceName(content, province.id)}.{' '}
        {conditionOf(campaign, province.owner, unit)} Choose a soldier to read his service record.
      </Note>
      <Roll
        key={id}
        {...reading}
        content={content}
        faction={province.owner}
        unit={id}
        squad={squadOf(campaign, unit)}
      />
    </Dialog>
  );
}
