import type { ServiceEntry, Soldier } from '@annales/rome/veterans';

/** A squad's book as it stood at a version. */
export function bookAt(book: readonly ServiceEntry[], version: number): ServiceEntry[] {
  return book.filter((entry) => entry.version <= version);
}

/** Those whose places have been filled, each as he was last written down. */
export function formerSoldiers(book: readonly ServiceEntry[], squad: readonly Soldier[]): Soldier[] {
  const lastSeen = new Map(
    book.flatMap(({ soldiers }) => soldiers).map((soldier) => [soldier.number, soldier]),
  );
  return [...lastSeen.values()].filter((soldier) => !squad.some(({ number }) => number === soldier.number));
}
