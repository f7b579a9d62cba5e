import { useShortcut } from '../../play/use-shortcut';
import { useSetting } from '../../session/settings';

/** A one-letter shortcut. They can be turned off, since speech input sets them off by accident. */
export function useLetter(key: string, act: (() => void) | undefined): void {
  const [on] = useSetting('letter-keys');
  useShortcut({ key }, on ? act : undefined);
}
