import { type Influence, multiply } from '../influence';

/** Felt by whoever shoots at the horse archers. */
export const cantabrianCircle: Influence = ({ opponent }) =>
  opponent.abilities.includes('cantabrian-circle')
    ? [multiply('cantabrian-circle', 'missileAttack', 0.5)]
    : [];
