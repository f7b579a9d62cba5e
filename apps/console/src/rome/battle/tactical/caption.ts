import type { Turn } from '@annales/arena';
import { counted, formatWhole } from '@annales/engine';
import type { BattleRecord } from '../record';
import type { Caption } from '../screen/theatre';

const DRAWING_UP: Caption = {
  heading: 'The armies draw up',
  sentences: ['Each shield is a figure, which stands for some of a unit’s soldiers.'],
};

export function captionOf(round: number, turns: readonly Turn[]): Caption {
  if (round === 0) return DRAWING_UP;
  const heading = `Round ${formatWhole(round)}`;
  const blows = turns.filter((turn) => turn.kind === 'attack');
  if (blows.length === 0) return { heading, sentences: ['The armies manoeuvre.'] };

  const hits = blows.filter(({ damage }) => damage > 0).length;
  const fallen = blows.filter(({ healthLeft }) => healthLeft === 0).length;
  const toll = [counted(blows.length, 'blow'), counted(hits, 'hit'), `${counted(fallen, 'figure')} down`];
  return { heading, sentences: [toll.join(' · ')] };
}

export function verdictOf({ ending: { result }, banners }: BattleRecord): string {
  return result === 'draw' ? 'Neither side wins.' : `The ${banners[result].name} win.`;
}
