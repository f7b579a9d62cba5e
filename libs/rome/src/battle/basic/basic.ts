import type { Dice } from '@annales/engine';
import { ORDINARY_RULES } from '../../campaign/rules';
import type { Battle, BattleResult, BattleSide, Survivor } from '../battle';
import type { Field, Recorder, Resolver } from '../resolver';
import { settleEagles } from './aftermath/eagles';
import { dissolveRemnants } from './aftermath/remnants';
import { engage } from './engagement';
import type { Fighter } from './fighter';
import { escapes } from './flight';
import { Line } from './line';
import { Notes } from './notes';

export const MOST_ENGAGEMENTS = 200;

class BasicField implements Field {
  engagements = 0;
  private readonly lines: Readonly<Record<BattleSide, Line>>;

  constructor(battle: Battle) {
    this.lines = { attacker: new Line(battle.attacker), defender: new Line(battle.defender) };
  }

  fight(dice: Dice, record?: Recorder): BattleResult {
    const { attacker, defender } = this.lines;
    const notes = record && new Notes(record);
    attacker.reset();
    defender.reset();
    this.engagements = 0;
    while (attacker.size > 0 && defender.size > 0) {
      if (this.engagements === MOST_ENGAGEMENTS) return 'draw';
      this.skirmish(attacker.draw(dice), defender.draw(dice), dice, notes);
    }
    if (attacker.size === defender.size) return 'draw';
    return attacker.size > 0 ? 'attacker' : 'defender';
  }

  lossesOf(side: BattleSide): number {
    return this.lines[side].losses;
  }

  survivorsOf(side: BattleSide): Survivor[] {
    return this.lines[side].fighters.map(({ unit, soldiers, fate }) => ({ id: unit.id, soldiers, fate }));
  }

  private skirmish(attacker: Fighter, defender: Fighter, dice: Dice, notes?: Notes): void {
    notes?.skirmishBegan(attacker, defender);
    while (areBothStanding(attacker, defender) && this.engagements < MOST_ENGAGEMENTS) {
      const fleeing = whoIsFleeing(attacker, defender);
      const kind = engage(attacker, defender, dice, notes);
      this.engagements++;
      notes?.engagementFought({
        engagement: this.engagements,
        kind,
        ...(fleeing && { fleeing: fleeing.unit.id }),
      });
      if (areBothStanding(attacker, defender)) letTheBrokenRun(attacker, defender, dice, notes);
    }
    notes?.skirmishEnded(attacker, defender);
  }
}

function areBothStanding(attacker: Fighter, defender: Fighter): boolean {
  return attacker.fate === 'standing' && defender.fate === 'standing';
}

function whoIsFleeing(attacker: Fighter, defender: Fighter): Fighter | undefined {
  if (attacker.broken) return attacker;
  return defender.broken ? defender : undefined;
}

function letTheBrokenRun(attacker: Fighter, defender: Fighter, dice: Dice, notes?: Notes): void {
  if (attacker.broken && defender.broken) {
    attacker.leave('routed');
    defender.leave('routed');
    return;
  }
  const fleeing = whoIsFleeing(attacker, defender);
  if (fleeing && escapes(fleeing, fleeing === attacker ? defender : attacker, dice, notes))
    fleeing.leave('routed');
}

export const basicResolver: Resolver = {
  name: 'Basic',
  description: 'Unit against unit, with missiles, morale, routs and abilities. Every roll can be inspected.',
  drawUp: (battle) => new BasicField(battle),
  rules: {
    ...ORDINARY_RULES,
    aftermath(course, invasion) {
      settleEagles(course, invasion);
      dissolveRemnants(course, invasion);
    },
  },
};
