import type { Place, UnitKind } from '../board/board';

// `at` is where the ordered unit stands, or is to be built.

export interface Move {
  readonly type: 'move';
  readonly at: Place;
  readonly to: Place;
  /** It goes by sea or not at all. Checking an order sets it wherever there is no other way. */
  readonly byConvoy?: true;
}

export interface Support {
  readonly type: 'support';
  readonly at: Place;
  /** Where the supported unit stands. */
  readonly from: Place;
  /** Absent from a support to hold. With no coast, it supports a move to either. */
  readonly to?: Place;
}

export interface Convoy {
  readonly type: 'convoy';
  readonly at: Place;
  readonly from: Place;
  readonly to: Place;
}

export interface Build {
  readonly type: 'build';
  readonly at: Place;
  /** Checking an order fills it in, where only one kind could be meant. */
  readonly kind?: UnitKind;
}

export type Order =
  | { readonly type: 'hold'; readonly at: Place }
  | Move
  | Support
  | Convoy
  | { readonly type: 'retreat'; readonly at: Place; readonly to: Place }
  | { readonly type: 'disband'; readonly at: Place }
  | Build;

/** By power. */
export type Orders = Readonly<Partial<Record<string, readonly Order[]>>>;
