import { type Influence, multiply } from '../influence';

/** Felt by whoever faces the skirmishers. */
export const antiArmour: Influence = ({ opponent }) =>
  opponent.abilities.includes('anti-armour') ? [multiply('anti-armour', 'armourAgainstMissiles', 0.5)] : [];
