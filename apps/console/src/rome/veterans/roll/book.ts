import type { ServiceEntry, Soldier } from '@annales/rome/veterans';

/** A squad's book as it stood at a version. */
export function bookAt(book: readonly ServiceEntry[], version: number): ServiceEntry[] {
  return book.filter((entry) => entry.version <= version);
}

/** Those whose places had been filled when the squad stood so, each as he was last written down. */
export function formerSoldiers(book: readonly ServiceEntry[], squad: readonly Soldier[]): Soldier[] {
  const lastSeen = new Map(
    book.flatMap(({ soldiers }) => soldiers).map((soldier) => [soldier.number, soldier]),
  );
  const present = squad.map(({ number }) => number);
  const newest = Math.max(...present);
  return [...lastSeen.values()].filter(({ number }) => number < newest && !present.includes(number));
}
