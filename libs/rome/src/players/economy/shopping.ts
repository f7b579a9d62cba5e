import { bestOf } from '@annales/engine';
import type { UnitType } from '../../content/unit-type';
import { edgesAgainst } from '../judgement/matchups';
import { foreignNeighbours, type Land, type Troop } from '../survey/lands';
import type { Survey } from '../survey/survey';
import { DELAY, readinessOf } from './readiness';

const FAVOURITE = 1.08;
/** Any unit can take an empty province: in might, where every province in sight is empty. */
const WORTH_OF_A_BODY = 0.6;
const A_YEARS_TAX = 0.2;
const NOTABLE_EDGE = 1.1;

/** Chooses what to recruit, one unit after another. */
export class Shopping {
  private readonly enemies: readonly Troop[];
  private readonly edgeOf: (type: UnitType) => number;
  private readonly emptyShare: number;
  private readonly army: string[];

  constructor(private readonly survey: Survey) {
    const { own, level, judge, rivals } = survey;
    const frontier = [...new Set(own.lands.flatMap(foreignNeighbours))];
    const facing = rivals.filter(({ faction }) => frontier.some(({ owner }) => owner === faction));
    const inSight = new Set<Land>([...frontier, ...facing.flatMap(({ lands }) => lands)]);
    this.enemies = level.studiesEnemy ? [...inSight].flatMap(({ troops }) => troops) : [];
    this.edgeOf = edgesAgainst(judge, this.enemies);
    const empty = level.studiesEnemy ? frontier.filter(({ troops }) => troops.length === 0) : [];
    this.emptyShare = empty.length / Math.max(1, frontier.length);
    this.army = own.lands
      .flatMap(({ province }) => [...province.units, ...province.training])
      .map(({ type }) => type);
  }

  /** Nothing, where it is better to wait for next year's tax. */
  choose(gold: number): UnitType | undefined {
    const { roster, own } = this.survey;
    const withinSight = roster.filter(({ cost }) => cost <= gold + A_YEARS_TAX * own.wealth);
    const best = bestOf(withinSight, (type) => this.appealOf(type) / (type.cost > gold ? 1 + DELAY : 1));
    return best && best.cost <= gold ? best : undefined;
  }

  add({ type }: UnitType): void {
    this.army.push(type);
  }

  meritOf(type: UnitType): string {
    const prey = bestOf(new Set(this.enemies.map((enemy) => enemy.type)), (enemy) => {
      const count = this.enemies.filter((troop) => troop.type === enemy).length;
      return count * (this.survey.judge.edgeOf(type, enemy) - 1);
    });
    if (prey && this.edgeOf(type) >= NOTABLE_EDGE) return `they do well against the enemy’s ${prey.name}`;
    if (readinessOf(type, this.emptyShare) >= NOTABLE_EDGE) return 'they are quick to reach undefended land';
    return this.survey.level.bargains ? 'they fight well for the price' : 'the army has few of them';
  }

  private appealOf(type: UnitType): number {
    const { level, temperament } = this.survey;
    const share = this.army.filter((other) => other === type.type).length / (this.army.length + 1);
    const liking = type.class === temperament.favours ? FAVOURITE : 1;
    return (this.valueOf(type) * liking) / (1 + level.variety * share);
  }

  private valueOf(type: UnitType): number {
    const readiness = readinessOf(type, this.emptyShare);
    if (!this.survey.level.bargains) return readiness;
    const { judge } = this.survey;
    const might = judge.mightOf(type, type.soldiers) * judge.staminaOf(type) * this.edgeOf(type);
    return (readiness * (might + WORTH_OF_A_BODY * this.emptyShare)) / type.cost;
  }
}
