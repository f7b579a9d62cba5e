import type { EngineEvent, GameEvent, Side } from '@annales/engine';

function isTimeRanOut(event: GameEvent): event is Extract<EngineEvent, { type: 'TimeRanOut' }> {
  return event.type === 'TimeRanOut';
}

/** The sides whose phase the clock ended, if that is what this event tells. */
export function sidesOutOfTime(event: GameEvent): readonly Side[] {
  return isTimeRanOut(event) ? event.data.sides : [];
}
