import { clsx } from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CloseButton } from './close-button';
import styles from './dialog.module.css';
import { restoreFocus } from './focus';

interface DialogProps {
  readonly title: ReactNode;
  /** Stands above the title, which is then centred: for a proclamation. */
  readonly crest?: ReactNode;
  readonly size?: 'narrow' | 'medium' | 'wide';
  /** Without it, only one of the actions leads on. */
  readonly onClose?: () => void;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, crest, size = 'narrow', onClose, actions, children } = props;
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay
          className={styles.scrim}
          onClick={({ target, currentTarget, detail }) => {
            // The second half of the double click that opened it must not close it.
            if (target === currentTarget && detail === 1) onClose?.();
          }}
        >
          <Radix.Content
            className={clsx(styles.dialog, styles[size], crest !== undefined && styles.proclamation)}
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => restoreFocus([opener])}
          >
            <div className={styles.head}>
              {crest}
              <Radix.Title className={styles.title}>{title}</Radix.Title>
            </div>
            <div className={styles.body}>{children}</div>
            {actions && <div className={styles.actions}>{actions}</div>}
            {onClose && (
              <div className={styles.close}>
                <CloseButton onClick={onClose} />
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
