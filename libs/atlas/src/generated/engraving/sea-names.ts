import { pick, shuffle, type Dice } from '@annales/engine';
import { distance, type Line, type Point } from '../../plate/line';
import { encloses } from '../../plate/outline';
import type { Lettering } from '../../plate/plate';
import { isClearOf, MARGIN, middleOf, type Box, type Layout } from './layout';

const MOODS = [
  'Amber',
  'Sunless',
  'Whispering',
  'Pale',
  'Sundering',
  'Glass',
  'Winter',
  'Restless',
  'Silver',
];
const WATERS = ['Sea', 'Deep', 'Main', 'Reach'];
const ROOM = { width: 250, height: 64 };
const TYPE_SIZE = 20;
const USUAL_WIDTH = 1600;
const TRIES = 160;
const FURNITURE_GAP = 290;
/** As a share of the sheet's width. */
const NAME_GAP = 0.3;

/** A large sheet is seen from further off, so its lettering is larger. */
const enlargementOf = (sheet: Box): number => Math.max(1, Math.sqrt(sheet.width / USUAL_WIDTH));

function boxIn(sheet: Box, dice: Dice): Box {
  const width = ROOM.width * enlargementOf(sheet);
  const height = ROOM.height * enlargementOf(sheet);
  const along = (room: number): number => MARGIN + dice.fraction() * (room - 2 * MARGIN);
  return {
    width,
    height,
    left: sheet.left + along(sheet.width - width),
    top: sheet.top + along(sheet.height - height),
  };
}

/** The spots nearest the middle come first, so that gulfs are named before the open sea. */
function openWaters({ sheet, title, compass }: Layout, coasts: readonly Line[], dice: Dice): Point[] {
  const coast = coasts.flat();
  const furniture = [title, compass].map(middleOf);
  return Array.from({ length: TRIES }, () => boxIn(sheet, dice))
    .filter((box) => isClearOf(coast, box))
    .map(middleOf)
    .filter((spot) =>
      furniture.every((piece) => distance(piece, spot) > FURNITURE_GAP * enlargementOf(sheet)),
    )
    .filter((spot) => !encloses(coasts, spot))
    .sort((one, other) => distance(one, middleOf(sheet)) - distance(other, middleOf(sheet)));
}

export function seaNames(layout: Layout, coasts: readonly Line[], dice: Dice): Lettering[] {
  const moods = shuffle(dice, MOODS);
  const size = Math.round(TYPE_SIZE * enlargementOf(layout.sheet));
  const names: Lettering[] = [];
  for (const at of openWaters(layout, coasts, dice)) {
    const mood = moods[names.length];
    if (!mood || names.some((name) => distance(name.at, at) < NAME_GAP * layout.sheet.width)) continue;
    const words = `The ${mood} ${pick(dice, WATERS)}`;
    const curve = at.y < middleOf(layout.sheet).y ? 10 : -10;
    names.push({ words, kind: 'sea', size, angle: dice.below(13) - 6, curve, at });
  }
  return names;
}
