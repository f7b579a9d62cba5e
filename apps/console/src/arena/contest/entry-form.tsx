import { type ReactElement, useState } from 'react';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Field } from '../../frame/field';
import { FieldRow, Form } from '../../frame/form';
import { readAgain } from '../../session/query-client';
import { useDraft } from '../editor/draft';
import { arena, contestQuery } from '../queries';
import { ArmyField } from '../setup/army-field';
import { DRAFT, ownFighterOf } from '../setup/setup';

export function EntryForm(): ReactElement {
  const { source } = useDraft();
  const author = useOwnName();
  const [army, setArmy] = useState(DRAFT);
  const [name, setName] = useState('');

  async function enter(): Promise<void> {
    if (name.trim() === '') throw new Error('Give your entry a name, for the ladder.');
    await author.keep();
    await arena.enter({ name: name.trim(), soldier: ownFighterOf(army, source) });
    await readAgain(contestQuery.queryKey);
    setName('');
  }

  return (
    <Form action="Submit" variant="primary" done="Entered." onSubmit={enter}>
      <ArmyField ownOnly label="Soldier" value={army} onChange={setArmy} />
      <FieldRow>
        <Field label="Entry’s name" dir="auto" autoComplete="off" value={name} onChange={setName} />
        <NameField name={author} />
      </FieldRow>
    </Form>
  );
}
