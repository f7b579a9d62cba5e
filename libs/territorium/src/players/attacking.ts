import { bestOf } from '@annales/engine';
import { FACES, modifiersOf, totalOf } from '../battle/round';
import type { Rules } from '../content/rules';
import type { WarView } from '../fog/view';
import { mostToMarch } from '../orders/march';
import { TERRITORIES } from '../setup/options';
import type { Armies, Battle } from '../war/war';
import type { Enemy, Order, Outlook, Post } from './outlook';
import type { Style } from './styles';

/** On a map of the usual size. Then caution wears away, so that no two can stare at each other for ever. */
const TURNS_OF_PATIENCE = 25;
const FEWEST_WORTH_SAVING = 3;

interface Raid {
  readonly post: Post;
  readonly enemy: Enemy;
  readonly units: number;
  readonly advantage: number;
}

/** A rule of thumb: a lead in modifiers wins more rounds, and wins them by more. */
function advantageOf(rules: Rules, armies: Armies): number {
  const { attack, defence } = modifiersOf(rules, armies, 'attack');
  const lead = totalOf(attack) - totalOf(defence);
  const edge = (FACES + lead) / (FACES - lead);
  return (edge * edge * edge * armies.invaders) / armies.defenders;
}

export function attack(outlook: Outlook, style: Style): Order[] {
  const least = style.attacksAt * cautionOf(outlook.view);
  const raids = outlook.idle.flatMap((post) => raidsFrom(outlook, style, post));
  const best = bestOf(
    raids.filter(({ advantage }) => advantage >= least),
    ({ enemy }) => enemy.units,
  );
  if (!best) return [];
  const { post, enemy, units } = best;
  const target = outlook.nameOf(enemy.place);
  return [
    {
      command: { type: 'Attack', data: outlook.march(post.place, enemy.place, units) },
      reason: `Attack ${target} from ${outlook.nameOf(post.place)}: ${units} against ${enemy.units} should do.`,
    },
    fightOn(style, units),
  ];
}

export function fightOrRetreat(view: WarView, battle: Battle, style: Style): Order {
  const { invaders, defenders } = battle;
  if (invaders < FEWEST_WORTH_SAVING || advantageOf(view.rules, battle) >= style.retreatsAt * cautionOf(view))
    return fightOn(style, invaders);
  const reason = `Retreat: ${invaders} are unlikely to beat ${defenders}.`;
  return { command: { type: 'Retreat', data: {} }, reason };
}

function fightOn({ retreatsAt }: Style, invaders: number): Order {
  const downTo = retreatsAt > 0 ? Math.floor(invaders / 2) : 0;
  const reason = downTo > 0 ? `Fight on, and think again if only ${downTo} are left.` : 'Fight to the end.';
  return { command: { type: 'Fight', data: { downTo } }, reason };
}

/** The share of a player's caution that is left. */
function cautionOf({ turn, map }: WarView): number {
  const patience = TURNS_OF_PATIENCE * Math.sqrt(map.territories.length / TERRITORIES.usual);
  const left = Math.min(1, patience / turn);
  return left * left;
}

function raidsFrom(outlook: Outlook, style: Style, post: Post): Raid[] {
  return outlook.enemiesBeside(post.place).flatMap((enemy) => {
    const guard = Math.ceil(style.guards * outlook.threatTo(post.place, enemy.place));
    const units = Math.min(mostToMarch(post, true), post.units - guard);
    if (units < 1) return [];
    const { owner: defender, units: defenders, fortified } = enemy;
    const armies = { invader: post.owner, defender, invaders: units, defenders, fortified };
    return [{ post, enemy, units, advantage: advantageOf(outlook.view.rules, armies) }];
  });
}
