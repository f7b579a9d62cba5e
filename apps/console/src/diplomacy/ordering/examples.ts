import { kindOf, provinceOf, type Situation, type Unit } from '@annales/diplomacy';

/** Shows how orders are typed in this phase, with two units that the board opens with. */
export function examplesFor({ board, geography, position }: Situation, reader: string | undefined): string {
  const isOwn = ({ power }: Unit): number => Number(power === reader);
  const [one, other = one] = board.units.toSorted((first, second) => isOwn(second) - isOwn(first));
  if (!one || !other) return '';
  const written = ({ kind, at }: Unit): string => `${kind === 'army' ? 'A' : 'F'} ${at}`;
  const nameOf = (place: string): string => geography.area(provinceOf(place)).name;
  const goalOf = (unit: Unit): string => geography.stepsOf(unit)[0] ?? unit.at;
  const move = `${written(one)} - ${goalOf(one)}`;
  switch (kindOf(position.phase)) {
    case 'movement':
      return `${move}\n${nameOf(other.at)} to ${nameOf(goalOf(other))}\n${nameOf(other.at)} supports ${one.at}`;
    case 'retreat':
      return `${move}\n${written(other)} disband`;
    case 'adjustment':
      return `Build ${written(one)}\nDisband ${written(other)}`;
  }
}
