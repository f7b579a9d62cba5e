import type { Campaign } from '@annales/rome';
import { VETERANS_KIT } from '../veterans/kit';
import type { ResolverKit } from './kit';
import { ORDINARY_KIT } from './ordinary';
import { TACTICAL_KIT } from './tactical';

const KITS: Readonly<Record<Campaign['resolver'], ResolverKit>> = {
  basic: ORDINARY_KIT,
  quick: ORDINARY_KIT,
  veterans: VETERANS_KIT,
  tactical: TACTICAL_KIT,
};

export function kitOf({ resolver }: Pick<Campaign, 'resolver'>): ResolverKit {
  return KITS[resolver];
}
