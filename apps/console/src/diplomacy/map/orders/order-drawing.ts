import type { BoardUnit } from '../pieces/unit';
import type { Power } from '../powers';

export type Failure = 'bounced' | 'cut' | 'void';

type Deed =
  | { readonly kind: 'hold' | 'disband' }
  /** A power-up that is played on the place. */
  | { readonly kind: 'reserves' | 'sanctuary' }
  /** `via` lists the seas of a convoy, in order. */
  | { readonly kind: 'move'; readonly to: string; readonly via?: readonly string[] }
  | { readonly kind: 'retreat'; readonly to: string }
  /** Supports the unit in `from` to move, or to hold if there is no `to`. */
  | { readonly kind: 'support'; readonly from: string; readonly to?: string }
  | { readonly kind: 'convoy'; readonly from: string; readonly to: string }
  | { readonly kind: 'build'; readonly unit: BoardUnit['kind'] };

/** An order as it is drawn. Each place is a province or a coast. */
export type OrderDrawing = Deed & {
  readonly power: Power;
  /** Where the ordered unit stands. */
  readonly at: string;
  readonly failure?: Failure;
  readonly highlighted?: boolean;
};
