import { type Influence, multiply } from '../influence';

const FORMATION = [multiply('phalanx', 'defenceSkill', 2), multiply('phalanx', 'speed', 0.5)];

export const phalanx: Influence = ({ unit }) => (unit.abilities.includes('phalanx') ? FORMATION : []);
