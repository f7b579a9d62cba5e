import type { GameDetail } from '@annales/client';
import type { Colour } from '@annales/territorium';
import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-unfurled';
import { ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Strip } from '../../play/strip';
import { replayPath } from '../../replay/paths';
import type { Entry } from './entries';
import { EntryLine } from './entry-line';
import { useEntries } from './use-entries';

interface ChronicleStripProps {
  readonly game: GameDetail;
  readonly side?: Colour;
}

export function ChronicleStrip({ game, side }: ChronicleStripProps): ReactElement {
  const latest = useEntries(game, side).entries?.findLast(isHeadline);
  const search = side && game.outcome === null ? `as=${side}` : '';
  return (
    <Strip
      latest={
        latest && <EntryLine key={latest.event.version} gameId={game.id} reader={side} entry={latest} />
      }
    >
      <ButtonLink variant="quiet" size="small" to={{ pathname: replayPath(game.id), search }}>
        <Icon svg={scroll} /> Replay
      </ButtonLink>
    </Strip>
  );
}

/** Sightings that show no rival would crowd out the order that led to them, and the battle has its own screen. */
function isHeadline({ event: { type }, observations }: Entry): boolean {
  if (type === 'LandUncovered' || type === 'ChangesSighted') return observations !== undefined;
  return type !== 'RoundFought';
}
