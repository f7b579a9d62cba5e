import type { Client } from './doorkeeper';

/** Beyond what the operating system and the transport already hold. */
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

/** Hangs up on a client that does not keep up with its pushes. It reads what it missed from the log, when it is back. */
export function dropIfSlow({ conn }: Client, onDropped: () => void): void {
  let unsent = 0;
  const count = ({ data }: { data?: { length: number } }): void => {
    // A packet is counted after the check, since one alone may be of any size.
    const isOver = unsent > MOST_UNSENT_BYTES;
    unsent += data?.length ?? 0;
    if (!isOver) return;
    conn.off('packetCreate', count);
    setImmediate(() => conn.close(true));
    onDropped();
  };
  conn.on('packetCreate', count);
  conn.on('flush', () => (unsent = 0));
}
