import type { Content } from '@annales/rome';
import { type Soldier, soldierName } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Section } from '../../../frame/section';
import { Loaded } from '../../../frame/states';
import { formerSoldiers } from './book';
import styles from './roll.module.css';
import { Service } from './service';
import { SoldierRow } from './soldier-row';
import { type Archive, useBook } from './use-book';

export interface Reading {
  readonly archive: Archive;
  /** The number of the soldier whose service record is open. */
  readonly opened?: number;
  readonly onOpen: (soldier: number | undefined) => void;
}

interface RollProps extends Reading {
  readonly content: Content;
  readonly faction?: string;
  readonly unit: string;
  readonly squad: readonly Soldier[];
}

export function Roll({ content, faction, unit, squad, archive, opened, onOpen }: RollProps): ReactElement {
  const book = useBook(archive, unit);
  const former = formerSoldiers(book.data ?? [], squad);

  const rowOf = (soldier: Soldier): ReactElement => (
    <SoldierRow
      key={soldier.number}
      name={soldierName(faction, unit, soldier.number)}
      soldier={soldier}
      open={soldier.number === opened}
      onToggle={() => onOpen(soldier.number === opened ? undefined : soldier.number)}
    >
      <Loaded query={book}>
        {(entries) => (
          <Service content={content} book={entries} soldier={soldier.number} pathOf={archive.pathOf} />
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
