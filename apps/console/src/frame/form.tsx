import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import styles from './form.module.css';
import { Refusal } from './states';

interface FormProps {
  /** The words on its button. */
  readonly action: string;
  readonly variant?: 'primary' | 'plain';
  /** What is said once it has worked. */
  readonly done?: string;
  readonly onSubmit: () => Promise<unknown>;
  readonly children?: ReactNode;
}

/** Fields and a button. It is sent once at a time, and shows how that went. */
export function Form({ action, variant, done, onSubmit, children }: FormProps): ReactElement {
  const sending = useMutation({ mutationFn: onSubmit, gcTime: 0 });
  return (
    <form
      aria-label={action}
      className={styles.form}
      onChange={() => !sending.isPending && sending.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) sending.mutate();
      }}
    >
      {children}
      <Refusal>{sending.error?.message}</Refusal>
      <div className={styles.foot}>
        <p role="status">{sending.isSuccess && done}</p>
        <Button once type="submit" variant={variant} disabled={sending.isPending}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** Side by side, where there is room. */
export function FieldRow({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}
