import type { Holding, Report } from '../war/war';

export type OwnLand = { readonly kind: 'own' } & Holding;
/** In sight, or else stale: as it was when it was last seen. */
export type SeenLand = { readonly kind: 'seen' } & Report;

/** A territory, as one side knows it. */
export type Land = OwnLand | SeenLand | { readonly kind: 'unknown' };
