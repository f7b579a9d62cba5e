import { basicResolver } from './basic/basic';
import type { ResolverName } from './battle';
import { quickResolver } from './quick/quick';
import type { Resolver } from './resolver';

export const RESOLVERS: Readonly<Record<ResolverName, Resolver>> = {
  basic: basicResolver,
  quick: quickResolver,
};
