import type { UnitClass, UnitStatistics } from '@annales/rome';
import type { ReactElement } from 'react';
import bow from '~icons/game-icons/bow-arrow';
import catapult from '~icons/game-icons/catapult';
import chariot from '~icons/game-icons/chariot';
import elephant from '~icons/game-icons/elephant';
import gladius from '~icons/game-icons/gladius';
import horse from '~icons/game-icons/horse-head';
import spears from '~icons/game-icons/spears';
import { Icon } from '../../frame/icon';

const CLASS_ICONS: Readonly<Record<UnitClass, string>> = {
  infantry: gladius,
  cavalry: horse,
  chariot,
  elephant,
  artillery: catapult,
};

function iconOf(unit: UnitStatistics): string {
  if (unit.class === 'infantry' && unit.ranged) return bow;
  return unit.abilities.includes('phalanx') ? spears : CLASS_ICONS[unit.class];
}

export function UnitIcon({ unit }: { readonly unit: UnitStatistics }): ReactElement {
  return <Icon svg={iconOf(unit)} />;
}
