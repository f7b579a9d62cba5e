import type { Campaign } from '../campaign/campaign';
import type { CampaignRules } from '../campaign/rules';
import { veteransResolver } from '../veterans/veterans';
import { basicResolver } from './basic/basic';
import type { ResolverName } from './battle';
import { quickResolver } from './quick/quick';
import type { Resolver } from './resolver';
import { tacticalResolver } from './tactical/tactical';

export const RESOLVERS: Readonly<Record<ResolverName, Resolver>> = {
  basic: basicResolver,
  quick: quickResolver,
  veterans: veteransResolver,
  tactical: tacticalResolver,
};

export function rulesOf({ resolver }: Pick<Campaign, 'resolver'>): CampaignRules {
  return RESOLVERS[resolver].rules;
}
