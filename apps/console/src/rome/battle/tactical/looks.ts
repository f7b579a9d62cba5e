import { type Army, type ByTeam, isBuiltIn } from '@annales/arena';
import { counted } from '@annales/engine';
import { type Figure, figureNames, TEAM_OF } from '@annales/rome/tactical';
import type { Look, Looks } from '../../../arena/field';
import { MIND_NAMES } from '../../../arena/wording';
import type { Banner, Banners } from '../banners';
import type { BattleRecord } from '../record';
import { gridOf } from './grid';

export function sidesOf({ attacker, defender }: Banners): ByTeam<Look> {
  const lookOf = ({ name, colour }: Banner): Look => ({ name, colour: withoutTokens(colour) });
  const [red, blue] = TEAM_OF.attacker === 'red' ? [attacker, defender] : [defender, attacker];
  return { red: lookOf(red), blue: lookOf(blue) };
}

export function looksOf(record: BattleRecord): Looks {
  const grid = gridOf(record);
  const names = figureNames(grid, record.labelOf);
  const soldiers = grid.figures.map((figure, id) => ({ name: names[id], note: noteOn(figure) }));
  return { noun: 'figure', sides: sidesOf(record.banners), soldier: (id) => soldiers[id] };
}

export function mindName({ mind }: Army): string {
  return isBuiltIn(mind) ? MIND_NAMES[mind] : mind;
}

function noteOn(figure: Figure): string {
  return `Stands for ${counted(figure.soldiers, 'soldier')}, and fights as ${mindName(figure)}.`;
}

/** A canvas cannot read the style sheet's tokens. */
function withoutTokens(colour: string): string {
  const tokens = getComputedStyle(document.documentElement);
  return colour.replaceAll(/var\((.+?)\)/g, (_, token: string) => tokens.getPropertyValue(token));
}
