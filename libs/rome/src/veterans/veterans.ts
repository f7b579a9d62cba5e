import type { Resolver } from '../battle/resolver';
import { VeteransField } from './battle/field';
import { VETERANS_RULES } from './campaign/rules';

export const veteransResolver: Resolver = {
  name: 'Veterans',
  description:
    'Squads of ten named soldiers, who are wounded, rest and rise in rank. Adds barracks and research.',
  drawUp: (battle) => new VeteransField(battle),
  rules: VETERANS_RULES,
};
