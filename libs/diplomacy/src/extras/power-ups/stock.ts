import type { Viewer } from '@annales/engine';
import type { DiplomacyEvent } from '../../game/messages';
import type { PowerUp, PowerUpKind, PowerUpResults, PowerUps } from './power-up';

const NONE: PowerUps = { held: {}, played: {} };

export function evolvePowerUps(powerUps = NONE, { type, data }: DiplomacyEvent): PowerUps {
  switch (type) {
    case 'PowerUpPlayed':
      return replaced(powerUps, data.power, data.powerUp.kind, [data.powerUp]);
    case 'PowerUpWithdrawn':
      return replaced(powerUps, data.power, data.kind, []);
    case 'DisorderBegan':
      return { ...powerUps, played: { ...powerUps.played, [data.power]: [] } };
    case 'PhaseAdjudicated':
      return { held: heldAfter(powerUps.held, data), played: {} };
    default:
      return powerUps;
  }
}

function replaced(powerUps: PowerUps, power: string, kind: PowerUpKind, added: readonly PowerUp[]): PowerUps {
  const kept = (powerUps.played[power] ?? []).filter((played) => played.kind !== kind);
  return { ...powerUps, played: { ...powerUps.played, [power]: [...kept, ...added] } };
}

export function heldAfter(
  before: PowerUps['held'],
  { spent = [], earned = [] }: PowerUpResults,
): PowerUps['held'] {
  const held = { ...before };
  for (const { power, powerUp } of spent) {
    const kinds = held[power] ?? [];
    held[power] = kinds.toSpliced(kinds.indexOf(powerUp.kind), 1);
  }
  for (const { power, kind } of earned) held[power] = [...(held[power] ?? []), kind];
  return held;
}

export function powerUpsSeenBy({ held, played }: PowerUps, viewer: Viewer): PowerUps {
  return {
    held: Object.fromEntries(viewer.map((power) => [power, held[power] ?? []])),
    played: Object.fromEntries(viewer.map((power) => [power, played[power] ?? []])),
  };
}
