import {
  Battle as GridFight,
  BUILT_IN_CLASSES,
  type ByTeam,
  byTeam,
  fightOut,
  mindOf,
  Recorder as Witness,
  rulesFor,
} from '@annales/arena';
import type { Dice } from '@annales/engine';
import { soldiersIn } from '../../campaign/campaign';
import { ORDINARY_RULES } from '../../campaign/rules';
import { type Battle, BATTLE_SIDES, type BattleResult, type BattleSide, type Survivor } from '../battle';
import type { Field, Recorder, Resolver } from '../resolver';
import { deploy } from './deployment';
import { figuresOf, type MindedFigure, soldiersAFigureIn, soldiersLeft } from './figures';
import { TEAM_OF } from './records';
import { pinGridPrices } from './worth';

const WORD_VALUES = 0x1_0000_0000;

class TacticalField implements Field {
  /** Rounds. */
  engagements = 0;
  private readonly armies: ByTeam<readonly MindedFigure[]>;
  /** Soldiers, by unit id. */
  private readonly left = new Map<string, number>();

  constructor(private readonly battle: Battle) {
    const soldiersAFigure = soldiersAFigureIn(battle);
    const drawUp = (side: BattleSide): MindedFigure[] =>
      battle[side].units.flatMap((unit) => figuresOf(unit, soldiersAFigure));
    this.armies = { red: drawUp('attacker'), blue: drawUp('defender') };
  }

  fight(dice: Dice, record?: Recorder): BattleResult {
    const { field, figures } = deploy(this.armies, dice);
    const figureOf = (id: number): MindedFigure => {
      const figure = figures[id];
      if (!figure) throw new RangeError(`There is no figure ${id} on this field.`);
      return figure;
    };
    const rules = rulesFor(field);
    const witness = record && new Witness();
    const fight = new GridFight({
      field,
      rules,
      dice,
      witness,
      attributesOf: (id) => figureOf(id).attributes,
    });
    const minds = byTeam(() =>
      mindOf(fight, (id) => BUILT_IN_CLASSES[figureOf(id).mind], dice.below(WORD_VALUES)),
    );
    const ending = fightOut(fight, minds);

    this.engagements = fight.round;
    this.left.clear();
    for (const { id, health } of fight.soldiers) {
      const figure = figureOf(id);
      this.left.set(figure.unit, (this.left.get(figure.unit) ?? 0) + soldiersLeft(figure, health));
    }
    if (witness)
      record({ type: 'GridBattleFought', data: { field, rules, figures, rounds: witness.rounds, ending } });
    return BATTLE_SIDES.find((side) => TEAM_OF[side] === ending.winner) ?? 'draw';
  }

  lossesOf(side: BattleSide): number {
    return soldiersIn(this.battle[side].units) - soldiersIn(this.survivorsOf(side));
  }

  survivorsOf(side: BattleSide): Survivor[] {
    return this.battle[side].units.map(({ id }) => {
      const soldiers = this.left.get(id) ?? 0;
      return { id, soldiers, fate: soldiers > 0 ? 'standing' : 'destroyed' };
    });
  }
}

export const tacticalResolver: Resolver = {
  name: 'Tactical',
  description:
    "The armies fight it out on the Arena's grid, figure by figure. Steady troops fight with more cunning.",
  drawUp: (battle) => new TacticalField(battle),
  rules: { ...ORDINARY_RULES, pin: pinGridPrices },
};
