import { bestOf, pick } from '@annales/engine';
import type { Place } from '../board/board';
import type { Area } from '../board/geography';
import { isAutumn, kindOf } from '../board/phase';
import { legalPowerUps, postOf } from '../extras/power-ups/check';
import { POWER_UP_KINDS, type PowerUp } from '../extras/power-ups/power-up';
import { situationOf } from '../game/standing';
import type { DiplomacyView } from '../game/state';
import type { Order } from '../orders/order';
import type { Quartermaster, Spending } from './envoy';
import { Outlook } from './outlook';

/** In hundredths of a centre. A power-up that would gain less is kept for a better day. */
const WORTH_SPENDING = 30;

/** For each kind that the power can play now, the ways to play it. */
function choicesOf(view: DiplomacyView, power: string): PowerUp[][] {
  const held = view.powerUps?.held[power] ?? [];
  if (kindOf(view.position.phase) !== 'movement') return [];
  return POWER_UP_KINDS.filter((kind) => held.includes(kind))
    .map((kind) => legalPowerUps(situationOf(view), power, view.orders[power] ?? [], kind))
    .filter((choices) => choices.length > 0);
}

/** Plays each kind on the toss of a coin, in any legal way. */
export const randomQuartermaster: Quartermaster = (view, power, dice) =>
  choicesOf(view, power)
    .filter(() => dice.below(2) === 0)
    .map((choices) => ({ powerUp: pick(dice, choices), reason: 'Chosen at random.' }));

/** Plays each kind where it does most to win or keep a centre, if that is enough. */
export const prudentQuartermaster: Quartermaster = (view, power) =>
  choicesOf(view, power).flatMap((choices) => {
    const appraiser = new Appraiser(new Outlook(situationOf(view), power), view.orders[power] ?? []);
    const appraisals = choices.map((choice) => appraiser.appraise(choice));
    const best = bestOf(appraisals, ({ gain }) => gain);
    return best && best.gain >= WORTH_SPENDING ? [best] : [];
  });

interface Appraisal extends Spending {
  readonly gain: number;
}

/** What a power-up would add to a power's orders. */
class Appraiser {
  constructor(
    private readonly outlook: Outlook,
    private readonly orders: readonly Order[],
  ) {}

  appraise(powerUp: PowerUp): Appraisal {
    const area = this.areaOf(powerUp.at);
    const post = this.postFrom(area);
    switch (powerUp.kind) {
      case 'march': {
        const reason = `March on to take ${this.areaOf(powerUp.to).name}.`;
        return { powerUp, reason, gain: this.ofMarch(post, this.areaOf(powerUp.to)) };
      }
      case 'sanctuary':
        return { powerUp, reason: `${area.name} could fall otherwise.`, gain: this.ofSanctuary(area) };
      case 'reserves':
        return { powerUp, reason: `Tip the fight for ${post.name}.`, gain: this.ofReserves(area, post) };
    }
  }

  /** A march takes only an empty centre, and gives up whatever its unit would have won or guarded. */
  private ofMarch(post: Area, goal: Area): number {
    const { outlook } = this;
    if (!outlook.wants(goal) || outlook.foeIn(goal) || this.strengthIn(goal) > 0) return 0;
    const chance = 1 / (1 + outlook.foesBeside(goal).length + (outlook.foeIn(post) ? 1 : 0));
    return chance * (outlook.prizeOf(goal) - (outlook.wants(post) ? outlook.prizeOf(post) : 0));
  }

  /** A centre changes hands only in autumn, and a tie keeps it. */
  private ofSanctuary(area: Area): number {
    const { outlook } = this;
    const strength = this.strengthIn(area);
    const isAtStake = outlook.owns(area) || (outlook.wants(area) && strength > 0);
    const isOutnumbered = outlook.foesBeside(area).length > strength;
    const isDue = isAutumn(outlook.situation.position.phase);
    return isAtStake && isOutnumbered && isDue ? outlook.prizeOf(area) : 0;
  }

  /** Most where one more is just enough against all that the rivals could bring. */
  private ofReserves(origin: Area, post: Area): number {
    const { outlook } = this;
    const foes = outlook.foesBeside(post).length + (outlook.foeIn(post) ? 1 : 0);
    const needed = origin === post ? foes : foes + 1;
    const shortfall = needed - this.strengthIn(post);
    return post.centre && shortfall > 0 ? outlook.prizeOf(post) / shortfall : 0;
  }

  /** Of the power's unit that means to stand in an area, with its supports. */
  private strengthIn(area: Area): number {
    const unit = this.outlook.units.find((own) => this.areaOf(postOf(own, this.orders).at) === area);
    if (!unit) return 0;
    return 1 + this.orders.filter((order) => order.type === 'support' && order.from === unit.at).length;
  }

  private postFrom(area: Area): Area {
    const unit = this.outlook.situation.unitIn(area);
    return unit ? this.areaOf(postOf(unit, this.orders).at) : area;
  }

  private areaOf(place: Place): Area {
    return this.outlook.situation.geography.area(place);
  }
}
