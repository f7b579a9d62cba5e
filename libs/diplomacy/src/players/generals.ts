import type { Dice } from '@annales/engine';
import { kindOf } from '../board/phase';
import type { DiplomacyView } from '../game/state';
import { briefingOn } from './briefing';
import { Draft } from './draft';
import type { General } from './envoy';
import { Staff } from './missions';
import { Outlook } from './outlook';
import type { Plan } from './plan';
import { planRetreats } from './retreats';
import { searchPlan } from './search';
import { planWinter } from './winter';

const EASY_WHIM = 15;

/** The levels differ only in how they plan a movement phase. */
function generalOf(planMoves: (staff: Staff, dice: Dice, view: DiplomacyView) => Plan): General {
  return (situation, power, dice, view) => {
    const outlook = new Outlook(situation, power);
    switch (kindOf(situation.position.phase)) {
      case 'movement': {
        const { orders } = planMoves(new Staff(outlook), dice, view);
        return { orders, reason: briefingOn(outlook, orders) };
      }
      case 'retreat':
        return planRetreats(outlook);
      case 'adjustment':
        return planWinter(outlook);
    }
  };
}

export const easyGeneral = generalOf((staff, dice) => new Draft(staff, dice, EASY_WHIM).complete());

export const normalGeneral = generalOf(searchPlan);
