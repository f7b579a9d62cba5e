import type { EngineEvent, GameEvent, RevealedEvent } from '@annales/engine';

export function isRewound(event: GameEvent): event is Extract<EngineEvent, { type: 'Rewound' }> {
  return event.type === 'Rewound';
}

/** The events that still stand: neither an order that was taken back, nor its taking back. */
export function withoutUndone<Event extends RevealedEvent>(events: readonly Event[]): Event[] {
  const standing: Event[] = [];
  for (const event of events) {
    if (isRewound(event))
      standing.length = standing.findLastIndex(({ version }) => version <= event.data.to) + 1;
    else standing.push(event);
  }
  return standing;
}
