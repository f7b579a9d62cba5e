import type { Campaign } from '@annales/rome';
import { NO_NOTES } from '../units/unit-card';
import { VETERANS_KIT } from '../veterans/kit';
import type { ResolverKit } from './kit';
import { BASIC_KIT, kitWithoutAbilities } from './ordinary';
import { TACTICAL_KIT } from './tactical';

const KITS: Readonly<Record<Campaign['resolver'], ResolverKit>> = {
  basic: BASIC_KIT,
  quick: kitWithoutAbilities(NO_NOTES),
  veterans: VETERANS_KIT,
  tactical: TACTICAL_KIT,
};

export function kitOf({ resolver }: Pick<Campaign, 'resolver'>): ResolverKit {
  return KITS[resolver];
}
