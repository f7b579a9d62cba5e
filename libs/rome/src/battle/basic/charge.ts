import type { UnitClass } from '../../content/unit-type';
import { add, type Influence } from './influence';

const MOUNTED: readonly UnitClass[] = ['cavalry', 'chariot', 'elephant'];

export const charge: Influence = ({ unit }) =>
  MOUNTED.includes(unit.class) && !unit.ranged ? [add('charge', 'meleeAttack', unit.charge)] : [];
