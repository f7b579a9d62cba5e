import { type Calendar, yearName } from './calendar';

/** A season, a year and a kind: `S1901M`, `S1901R`, `F1901M`, `F1901R`, `W1901A`. */
export type Phase = string;

export type PhaseKind = 'movement' | 'retreat' | 'adjustment';

const PHASE = /^([SF]\d{1,6}[MR]|W\d{1,6}A)$/;
const YEAR = ['SM', 'SR', 'FM', 'FR', 'WA'];
const SEASONS: Readonly<Partial<Record<string, string>>> = { S: 'Spring', F: 'Autumn', W: 'Winter' };

export function isPhase(text: string): boolean {
  return PHASE.test(text);
}

export function kindOf(phase: Phase): PhaseKind {
  const letter = phase.charAt(phase.length - 1);
  if (letter === 'M') return 'movement';
  return letter === 'R' ? 'retreat' : 'adjustment';
}

export function yearOf(phase: Phase): number {
  return Number(phase.slice(1, -1));
}

export function isAutumn(phase: Phase): boolean {
  return phase.startsWith('F');
}

/** Greater for a later phase. */
export function rankOf(phase: Phase): number {
  return yearOf(phase) * YEAR.length + YEAR.indexOf(phase.charAt(0) + phase.slice(-1));
}

/** The next in the calendar, whether or not it has anything to decide. */
export function phaseAfter(phase: Phase): Phase {
  const rank = rankOf(phase) + 1;
  const step = YEAR[rank % YEAR.length] ?? '';
  return `${step.charAt(0)}${Math.floor(rank / YEAR.length)}${step.charAt(1)}`;
}

/** "Autumn 1901, retreats", or by an ancient board's calendar, "Spring 200 BC". */
export function phaseName(phase: Phase, calendar?: Calendar): string {
  const season = `${SEASONS[phase.charAt(0)] ?? ''} ${yearName(yearOf(phase), calendar)}`;
  return kindOf(phase) === 'retreat' ? `${season}, retreats` : season;
}
