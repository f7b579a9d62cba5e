import { type Content, unitTypeOf } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import { memo } from '../memo';
import { sumOf } from '../sum-of';
import { chanceBelow } from './bell-curve';
import type { Judge } from './judge';
import { spar } from './sparring';

/** A cross-section of the troops on the map, against which every type is measured. */
const YARDSTICKS = ['warband', 'hastati', 'pikemen', 'archers', 'peltasts', 'noble-cavalry'];

/** A draw leaves the province with its defender. */
const DEFENDERS_MARGIN = 0.3;
const VARIANCE_PER_MIGHT = 1.33;
const USUAL_WEAR = 0.4;

const JUDGES = new WeakMap<Content, Judge>();

/** Units meet in pairs, so a battle is a random walk that lasts as long as the weaker army. */
function chanceOf(attack: number, defence: number): number {
  if (attack <= 0) return 0;
  if (defence <= 0) return 1;
  const spread = Math.sqrt(VARIANCE_PER_MIGHT * Math.min(attack, defence));
  return chanceBelow((attack - defence - DEFENDERS_MARGIN) / spread);
}

interface Rating {
  readonly might: number;
  readonly stamina: number;
}

function rate(content: Content, type: UnitType): Rating {
  const bouts = YARDSTICKS.map((yardstick) => spar(type, unitTypeOf(content, yardstick)));
  const wear = sumOf(bouts, (bout) => bout.wear) / bouts.length;
  return {
    might: sumOf(bouts, ({ beats }) => beats) / sumOf(bouts, ({ beaten }) => beaten),
    stamina: (1 + USUAL_WEAR) / (1 + wear),
  };
}

function learn(content: Content): Judge {
  const ratings = new Map<UnitType, Rating>();
  const edges = new Map<UnitType, Map<UnitType, number>>();

  const ratingOf = (type: UnitType): Rating => memo(ratings, type, () => rate(content, type));
  // Casualties are a share of the unit that suffers them, so a battered unit fights as well as a full one.
  const mightOf = (type: UnitType): number => ratingOf(type).might;
  const staminaOf = (type: UnitType): number => ratingOf(type).stamina;

  const edgeOf = (type: UnitType, enemy: UnitType): number => {
    const byEnemy = memo(edges, type, () => new Map<UnitType, number>());
    return memo(byEnemy, enemy, () => {
      const { beats, beaten } = spar(type, enemy);
      return (beats * mightOf(enemy)) / (beaten * mightOf(type));
    });
  };

  return {
    mightOf,
    edgeOf,
    staminaOf,
    chanceOf,
    superiority: 1.4,
    exhaustion: 0,
    overtaxed: 0.85,
    mostBeatable: 45,
  };
}

export function basicJudge(content: Content): Judge {
  return memo(JUDGES, content, () => learn(content));
}
