import type { TableSettings } from '@annales/client';
import type { ReactElement } from 'react';
import { ChoiceField, Field, Tick } from '../../frame/field';
import { MINUTE } from '../durations';
import { clockChoice, CLOCKS } from './clocks';

export const USUAL_TABLE: TableSettings = { name: null, public: false, spectators: true, turnSeconds: null };

/** As they are sent: a blank name is none. */
export function tidied(table: TableSettings): TableSettings {
  const name = table.name?.trim() ?? '';
  return { ...table, name: name === '' ? null : name };
}

interface TableFieldsProps {
  readonly table: TableSettings;
  /** The game has begun, so its clock cannot change. */
  readonly clockFixed?: boolean;
  readonly onChange: (table: TableSettings) => void;
}

export function TableFields({ table, clockFixed, onChange }: TableFieldsProps): ReactElement {
  const { turnSeconds } = table;
  const clocks = [...new Set([...CLOCKS, turnSeconds ?? MINUTE])].sort((a, b) => a - b);
  const choices = clocks.map(clockChoice);
  return (
    <>
      <Field
        label="Name of the game"
        placeholder="Optional"
        dir="auto"
        value={table.name ?? ''}
        onChange={(name) => onChange({ ...table, name })}
      />
      {!clockFixed && (
        <ChoiceField
          label="Turn clock"
          value={String(turnSeconds ?? '')}
          choices={[{ value: '', label: 'None' }, ...choices]}
          onChange={(seconds) => onChange({ ...table, turnSeconds: seconds ? Number(seconds) : null })}
        />
      )}
      <Tick
        label="Public"
        note="Listed in the lobby, where anyone can join."
        checked={table.public}
        onChange={(isPublic) => onChange({ ...table, public: isPublic })}
      />
      <Tick
        label="Spectators"
        note="Whoever could join may watch instead."
        checked={table.spectators}
        onChange={(spectators) => onChange({ ...table, spectators })}
      />
    </>
  );
}
