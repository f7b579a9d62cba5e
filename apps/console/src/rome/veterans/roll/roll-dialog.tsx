import { type Campaign, factionName, provinceName, type Unit, unitTypeOf } from '@annales/rome';
import { type Soldier, soldierName, squadOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Dialog } from '../../../frame/dialog';
import { Note, Section } from '../../../frame/section';
import { Loaded } from '../../../frame/states';
import { conditionOf } from '../cards/condition';
import { formerSoldiers } from './book';
import styles from './roll.module.css';
import { Service } from './service';
import { SoldierRow } from './soldier-row';
import { type Archive, useBook } from './use-book';

interface RollProps {
  readonly campaign: Campaign;
  readonly archive: Archive;
  /** The number of the soldier whose service record is open. */
  readonly opened?: number;
  readonly onOpen: (soldier: number | undefined) => void;
}

interface RollDialogProps extends RollProps {
  readonly unit: string;
  readonly onClose: () => void;
}

export function RollDialog({ unit: id, onClose, ...props }: RollDialogProps): ReactElement {
  const { content, provinces } = props.campaign;
  const province = Object.values(provinces).find(({ units }) => units.some((unit) => unit.id === id));
  const unit = province?.units.find((other) => other.id === id);
  if (!province || !unit) {
    return (
      <Dialog title="No such squad" onClose={onClose}>
        That squad is not in the field.
      </Dialog>
    );
  }
  return (
    <Dialog title={`Roll of the ${unitTypeOf(content, unit.type).name}`} size="medium" onClose={onClose}>
      <Note>
        {factionName(content, province.owner)}, in {provinceName(content, province.id)}.{' '}
        {conditionOf(props.campaign, province.owner, unit)} Choose a soldier to read his service record.
      </Note>
      <Roll key={id} {...props} faction={province.owner} unit={unit} />
    </Dialog>
  );
}

function Roll(props: RollProps & { readonly faction: string; readonly unit: Unit }): ReactElement {
  const { campaign, faction, unit, archive, opened, onOpen } = props;
  const book = useBook(archive, unit.id);
  const squad = squadOf(campaign, unit);
  const former = formerSoldiers(book.data ?? [], squad);

  const rowOf = (soldier: Soldier): ReactElement => (
    <SoldierRow
      key={soldier.number}
      name={soldierName(faction, unit.id, soldier.number)}
      soldier={soldier}
      open={soldier.number === opened}
      onToggle={() => onOpen(soldier.number === opened ? undefined : soldier.number)}
    >
      <Loaded query={book}>
        {(entries) => (
          <Service
            content={campaign.content}
            book={entries}
            soldier={soldier.number}
            pathOf={archive.pathOf}
          />
        )}
      </Loaded>
    </SoldierRow>
  );
  return (
    <div className={styles.roll}>
      <ul aria-label="Soldiers">{squad.map(rowOf)}</ul>
      {former.length > 0 && (
        <Section title="Those who went before">
          <ul>{former.map(rowOf)}</ul>
        </Section>
      )}
    </div>
  );
}
