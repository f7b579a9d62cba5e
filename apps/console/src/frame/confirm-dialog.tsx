import type { ReactElement, ReactNode } from 'react';
import { Dialog } from './dialog';
import { Form } from './form';

interface ConfirmDialogProps {
  readonly title: string;
  readonly action: string;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something that cannot be taken back, and closes once that is done. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, action, onConfirm, onClose, children } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} variant="primary" onSubmit={() => onConfirm().then(onClose)}>
        {/* It takes the focus, so that a second Enter does not confirm. */}
        <div tabIndex={0}>{children}</div>
      </Form>
    </Dialog>
  );
}
