import { bestOf } from '@annales/engine';
import { sightOf } from '../fog/sightings';
import type { StandingOption } from '../war/war';
import type { Order, Outlook, Post } from './outlook';
import type { Style } from './styles';

/** With fewer territories than this, none can be spared from training to look out. */
const FEWEST_TO_SPARE_A_SCOUT = 5;

const REASONS: Readonly<Record<StandingOption, (name: string) => string>> = {
  train: (name) => `Train in ${name}: it has nothing better to do.`,
  defend: (name) => `Defend ${name}: there is a strong enemy next door.`,
  vision: (name) => `Look out from ${name}, over land that has not been seen.`,
};

export function standingOptions(outlook: Outlook, style: Style): Order[] {
  const scout = style.scouts ? scoutOf(outlook) : undefined;
  return outlook.idle.flatMap((post) => {
    const peaceful = post === scout ? 'vision' : 'train';
    const option = digsIn(outlook, style, post) ? 'defend' : peaceful;
    if (option === post.option) return [];
    const { id: territory, name } = outlook.geography.at(post.place);
    return [{ command: { type: 'SetOption', data: { territory, option } }, reason: REASONS[option](name) }];
  });
}

export function digsIn(outlook: Outlook, { fortifiesAt }: Style, { place, units }: Post): boolean {
  return outlook.threatTo(place) >= fortifiesAt * units;
}

function scoutOf(outlook: Outlook): Post | undefined {
  const { geography, lands, view } = outlook;
  if (outlook.placesWhere(({ kind }) => kind === 'own').length < FEWEST_TO_SPARE_A_SCOUT) return undefined;
  const unknownFrom = (post: Post): number => {
    const sight = sightOf(view.rules, { ...post, option: 'vision' });
    return [...geography.around(post.place, sight).keys()].filter((near) => lands[near]?.kind === 'unknown')
      .length;
  };
  const best = bestOf(
    outlook.idle.filter(({ place }) => !outlook.isInland(place)),
    unknownFrom,
  );
  return best && unknownFrom(best) > 0 ? best : undefined;
}
