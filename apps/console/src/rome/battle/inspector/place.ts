import type { BattleEvent } from '@annales/rome';

export function placeOf(event: BattleEvent<object>): string {
  const { data } = event;
  const places = [
    'skirmish' in data && `skirmish ${data.skirmish}`,
    'engagement' in data && `engagement ${data.engagement}`,
    'round' in data && `round ${data.round}`,
    'version' in event && `version ${String(event.version)}`,
  ];
  return places.filter(Boolean).join(' · ');
}
