import { Dialog } from 'radix-ui';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { CloseButton } from '../frame/close-button';
import styles from './chat.module.css';
import { ChatPanel } from './chat-panel';

/** A modal dialog beneath, such as the victory's, cancels any scrolling outside it that it hears of. */
function keepScrolling(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** The chat, laid over a corner of the map. The game can be played while it is open. */
export function ChatDock({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open modal={false} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Content
          className={styles.dock}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
          onWheel={keepScrolling}
          onTouchMove={keepScrolling}
          onOpenAutoFocus={(event) => {
            // On a touch screen, the keyboard would cover what there is to read.
            const composer = (event.target as Element).querySelector('textarea');
            if (!composer || matchMedia('(pointer: coarse)').matches) return;
            event.preventDefault();
            composer.focus();
          }}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
        >
          <div className={styles.head}>
            <Dialog.Title>Chat</Dialog.Title>
            <CloseButton label="Close the chat" onClick={onClose} />
          </div>
          <ChatPanel />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
