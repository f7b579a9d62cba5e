import type { DiplomacyCommand, DiplomacyView } from '@annales/diplomacy';
import type { PowerUp, PowerUpKind } from '@annales/diplomacy/extras';

/** One power's power-ups, and the means to play them. */
export interface Hand {
  readonly power: string;
  /** With those that are played, which are spent only as the phase ends. */
  readonly held: readonly PowerUpKind[];
  readonly played: readonly PowerUp[];
  readonly play: (powerUp: PowerUp) => void;
  readonly withdraw: (kind: PowerUpKind) => void;
}

export function handOf(
  { powerUps }: DiplomacyView,
  power: string | undefined,
  give: (command: DiplomacyCommand) => void,
): Hand | undefined {
  if (!powerUps || power === undefined) return undefined;
  return {
    power,
    held: powerUps.held[power] ?? [],
    played: powerUps.played[power] ?? [],
    play: (powerUp) => give({ type: 'PlayPowerUp', data: powerUp }),
    withdraw: (kind) => give({ type: 'WithdrawPowerUp', data: { kind } }),
  };
}
