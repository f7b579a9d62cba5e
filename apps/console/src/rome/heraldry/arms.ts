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

/** A dealt start puts any two side by side, so colours of one hue differ in depth. */
const ARMS = new Map<string, Arms>([
  ['romans', { colour: '#c0302b', emblem: eagleEmblem }],
  ['carthaginians', { colour: '#9a2fa5', emblem: elephant }],
  ['gauls', { colour: '#3f8f3c', emblem: boar }],
  ['britons', { colour: '#1f2f86', emblem: triquetra }],
  ['spanish', { colour: '#a37a16', emblem: bull }],
  ['numidians', { colour: '#1b9c96', emblem: horseHead }],
  ['egyptians', { colour: '#e0b510', emblem: eyeOfHorus }],
  ['seleucids', { colour: '#3583e6', emblem: anchor }],
  ['pontus', { colour: '#14563c', emblem: pegasus }],
  ['armenians', { colour: '#7663d6', emblem: lion }],
  ['parthians', { colour: '#d63c8c', emblem: bowArrow }],
  ['germanics', { colour: '#74401f', emblem: stagHead }],
  ['greeks', { colour: '#f07d12', emblem: owl }],
  ['macedonians', { colour: '#3b4350', emblem: sun }],
  ['thracians', { colour: '#8a9e1c', emblem: crossedAxes }],
  ['dacians', { colour: '#7d1f45', emblem: wolfHead }],
]);

export function armsOf(faction: string): Arms {
  return ARMS.get(faction) ?? INDEPENDENT_ARMS;
}

export function colourOf(faction: string): string {
  return armsOf(faction).colour;
}
