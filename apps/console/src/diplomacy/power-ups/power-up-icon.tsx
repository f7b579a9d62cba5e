import type { PowerUpKind } from '@annales/diplomacy/extras';
import type { ReactElement } from 'react';
import shield from '~icons/game-icons/checked-shield';
import flag from '~icons/game-icons/flying-flag';
import boot from '~icons/game-icons/walking-boot';
import { Icon } from '../../frame/icon';

const ICONS: Readonly<Record<PowerUpKind, string>> = { march: boot, sanctuary: shield, reserves: flag };

export function PowerUpIcon({ kind }: { readonly kind: PowerUpKind }): ReactElement {
  return <Icon svg={ICONS[kind]} />;
}
