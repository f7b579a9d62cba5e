/** How a computer likes to play. An advantage of 1 is an even fight, and 2 is twice what it needs. */
export interface Style {
  /** The least advantage at which it attacks. */
  readonly attacksAt: number;
  /** It retreats below this advantage. */
  readonly retreatsAt: number;
  /** Takes empty land before it thinks of attacking. */
  readonly settlesFirst: boolean;
  /** The fewest units that it will split off to take empty land. */
  readonly settlers: number;
  /** Takes Defend where an enemy next door has this share of the garrison's units. */
  readonly fortifiesAt: number;
  /** The share of a neighbouring enemy's units that it keeps at home when it marches. */
  readonly guards: number;
  /** Keeps a territory on Vision while there is land that it has never seen. */
  readonly scouts: boolean;
  /** Sends its reserves to the nearest enemy, and not just to the nearest border. */
  readonly hunts: boolean;
}

export const STYLES = {
  aggressive: {
    attacksAt: 1.1,
    retreatsAt: 0,
    settlesFirst: false,
    settlers: 2,
    fortifiesAt: Infinity,
    guards: 0,
    scouts: false,
    hunts: true,
  },
  defensive: {
    attacksAt: 3,
    retreatsAt: 0.8,
    settlesFirst: false,
    settlers: 2,
    fortifiesAt: 0.6,
    guards: 0.4,
    scouts: false,
    hunts: false,
  },
  expansive: {
    attacksAt: 2.5,
    retreatsAt: 0.5,
    settlesFirst: true,
    settlers: 1,
    fortifiesAt: Infinity,
    guards: 0,
    scouts: true,
    hunts: false,
  },
} as const satisfies Record<string, Style>;
