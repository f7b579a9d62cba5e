import { type ReactElement, useState } from 'react';
import { Dialog } from '../../frame/dialog';
import { Field } from '../../frame/field';
import { Form } from '../../frame/form';

interface NameDialogProps {
  readonly title: string;
  readonly action: string;
  readonly suggested: string;
  readonly onName: (name: string) => Promise<unknown>;
  readonly onClose: () => void;
}

export function NameDialog({ title, action, suggested, onName, onClose }: NameDialogProps): ReactElement {
  const [name, setName] = useState(suggested);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} variant="primary" onSubmit={() => onName(name.trim() || suggested).then(onClose)}>
        <Field label="Name" dir="auto" autoComplete="off" value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
