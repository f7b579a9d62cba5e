import { colourName, type Land, optionInForce, type OwnLand } from '@annales/territorium';
import { OPTION_NAMES, unitCount } from '../../phrases';

/** What is known of a territory, in a line. */
export function factsOf(land: Land): string {
  if (land.kind === 'unknown') return 'Never seen';
  const holder = land.owner ? [colourName(land.owner), unitCount(land.units)] : ['Empty'];
  if (land.kind === 'own') return [...holder, stateOf(land)].join(' · ');
  const walls = land.fortified ? ['fortified'] : [];
  const age = land.lastSeen === null ? [] : [`last seen on turn ${land.lastSeen}`];
  return [...holder, ...walls, ...age].join(' · ');
}

function stateOf(land: OwnLand): string {
  const option = optionInForce(land);
  if (option === 'move') return 'has moved';
  return option === 'attack' ? 'has attacked' : `on ${OPTION_NAMES[option]}`;
}

/** Why a territory that has taken its option can do no more. */
export function whyDone({ taken, option }: OwnLand): string {
  const standing = OPTION_NAMES[option];
  return taken === 'move' || taken === 'attack'
    ? `Marching was its option for this turn. It goes back to ${standing} when its next turn begins.`
    : `${standing} was its option for this turn, and stands until it is changed.`;
}
