import type { Reckoning } from '@annales/rome/veterans';

/** Such as "6 fit · 1 hospitalised · 3 dead · 7 promoted". */
export function tellReckoning(reckoning: Reckoning): string {
  return Object.entries(reckoning)
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${count}\u00a0${word}`)
    .join(' · ');
}
