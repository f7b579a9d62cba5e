import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useState } from 'react';
import styles from './disclosure.module.css';

interface DisclosureProps {
  readonly summary: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

interface Held {
  readonly open: boolean;
  readonly onToggle: () => void;
}

/** What is folded away is not rendered: a long battle has thousands of figures. */
export function HeldDisclosure(props: DisclosureProps & Held): ReactElement {
  const { summary, className, open, onToggle, children } = props;
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        className={clsx(styles.summary, className)}
        onClick={onToggle}
      >
        <span>{summary}</span>
      </button>
      {open && children}
    </>
  );
}

export function Disclosure(props: DisclosureProps & { readonly startsOpen?: boolean }): ReactElement {
  const [open, setOpen] = useState(props.startsOpen ?? false);
  return <HeldDisclosure {...props} open={open} onToggle={() => setOpen(!open)} />;
}
