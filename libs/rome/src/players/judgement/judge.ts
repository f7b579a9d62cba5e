import type { ResolverName } from '../../battle/battle';
import type { Campaign } from '../../campaign/campaign';
import type { Content } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import { basicJudge } from './basic-judge';
import { quickJudge } from './quick-judge';

/** Sizes up a battle without fighting it. Might adds up over an army, and an ordinary unit has about 1. */
export interface Judge {
  mightOf(type: UnitType, soldiers: number): number;
  /** What one type's might is multiplied by when it meets another. */
  edgeOf(type: UnitType, enemy: UnitType): number;
  /** What a type's worth is multiplied by for the battles that it will last. */
  staminaOf(type: UnitType): number;
  /** That the attacker takes the province. */
  chanceOf(attack: number, defence: number): number;
  /** An army with this many times a garrison's might can expect to beat it. */
  readonly superiority: number;
  /** The share of its might that an army keeps under very high tax. */
  readonly overtaxed: number;
  /** A garrison of more units than this cannot be beaten before the battle is called a draw. */
  readonly mostBeatable: number;
}

const JUDGES: Readonly<Record<ResolverName, (content: Content) => Judge>> = {
  basic: basicJudge,
  quick: () => quickJudge,
};

export function judgeOf({ resolver, content }: Campaign): Judge {
  return JUDGES[resolver](content);
}
