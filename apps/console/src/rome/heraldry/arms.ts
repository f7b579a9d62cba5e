import anchor from '~icons/game-icons/anchor';
import boar from '~icons/game-icons/boar';
import bowArrow from '~icons/game-icons/bow-arrow';
import bull from '~icons/game-icons/bull';
import crossedAxes from '~icons/game-icons/crossed-axes';
import eagleEmblem from '~icons/game-icons/eagle-emblem';
import elephant from '~icons/game-icons/elephant';
import eyeOfHorus from '~icons/game-icons/eye-of-horus';
import horseHead from '~icons/game-icons/horse-head';
import lion from '~icons/game-icons/lion';
import owl from '~icons/game-icons/owl';
import pegasus from '~icons/game-icons/pegasus';
import stagHead from '~icons/game-icons/stag-head';
import stoneTower from '~icons/game-icons/stone-tower';
import sun from '~icons/game-icons/sun';
import triquetra from '~icons/game-icons/triquetra';
import wolfHead from '~icons/game-icons/wolf-head';

interface Arms {
  readonly colour: string;
  /** The markup of an icon. */
  readonly emblem: string;
}

const INDEPENDENT_ARMS: Arms = { colour: '#8f7f5c', emblem: stoneTower };

const ARMS = new Map<string, Arms>([
  ['romans', { colour: '#c0302b', emblem: eagleEmblem }],
  ['carthaginians', { colour: '#8c35a0', emblem: elephant }],
  ['gauls', { colour: '#3f8f3c', emblem: boar }],
  ['britons', { colour: '#3b5fe0', emblem: triquetra }],
  ['spanish', { colour: '#b8891a', emblem: bull }],
  ['numidians', { colour: '#1f9488', emblem: horseHead }],
  ['egyptians', { colour: '#e0b510', emblem: eyeOfHorus }],
  ['seleucids', { colour: '#3577e6', emblem: anchor }],
  ['pontus', { colour: '#12906c', emblem: pegasus }],
  ['armenians', { colour: '#c9502a', emblem: lion }],
  ['parthians', { colour: '#b83e7c', emblem: bowArrow }],
  ['germanics', { colour: '#9a5230', emblem: stagHead }],
  ['greeks', { colour: '#f07d12', emblem: owl }],
  ['macedonians', { colour: '#6b46c8', emblem: sun }],
  ['thracians', { colour: '#7f9a22', emblem: crossedAxes }],
  ['dacians', { colour: '#c4566a', emblem: wolfHead }],
]);

export function armsOf(faction: string): Arms {
  return ARMS.get(faction) ?? INDEPENDENT_ARMS;
}

export function colourOf(faction: string): string {
  return armsOf(faction).colour;
}
