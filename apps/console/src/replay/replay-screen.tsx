import type { Stretch } from '@annales/client';
import type { Side } from '@annales/engine';
import { type ReactElement, useMemo, useState } from 'react';
import { Loading } from '../frame/states';
import { TabTitle } from '../frame/tab-title';
import { Unopened } from '../play/game-screen';
import { EyesOnly } from './eyes-only';
import { passagesOf, placeAt } from './passages';
import { type Place, usePlace } from './place';
import { ReplayContext } from './replay';
import { ReplayBoard } from './replay-board';
import { usePlayback } from './timeline/use-playback';
import { useEvents } from './use-events';
import { useMoment } from './use-moment';
import { seatAsked, versionAsked } from './viewpoint';
import { type GameAndKit, WithGame } from './with-game';

export function ReplayScreen(): ReactElement {
  return <WithGame>{(opened) => <Reading {...opened} />}</WithGame>;
}

function Reading({ game, kit }: GameAndKit): ReactElement {
  const place = usePlace();
  const seat = seatAsked({ game, kit }, place.get('as'));
  const { data: log, error, refetch } = useEvents(game, seat, kit.except);
  if (log) {
    return (
      <EyesOnly game={game} kit={kit} seat={seat}>
        <Replaying game={game} kit={kit} place={place} seat={seat} log={log} />
      </EyesOnly>
    );
  }
  return error ? (
    <Unopened error={error} onRetry={() => void refetch()} />
  ) : (
    <Loading label="Reading the annals…" />
  );
}

interface ReplayingProps extends GameAndKit {
  readonly place: Place;
  readonly seat?: Side;
  readonly log: Stretch;
}

function Replaying({ game, kit, place, seat, log }: ReplayingProps): ReactElement {
  const version = versionAsked(place.get('at'), log.through);
  const { moment, error, retry } = useMoment(game.id, version, seat);

  // Any view will do for the telling, and keeping to one spares telling it all again at each step.
  const [firstMoment, setFirstMoment] = useState(moment);
  if (moment && !firstMoment) setFirstMoment(moment);
  const passages = useMemo(
    () => (firstMoment ? passagesOf(log.events, (events) => kit.tell(events, firstMoment.view)) : []),
    [log.events, kit, firstMoment],
  );

  const index = placeAt(passages, version);
  const playback = usePlayback({
    index,
    last: passages.length - 1,
    arrived: moment?.version === version,
    show(wanted) {
      const next = passages[wanted + 1] ? passages[wanted]?.event.version : log.through;
      place.set({ at: String(next) });
    },
  });

  if (!moment) return error ? <Unopened error={error} onRetry={retry} /> : <Loading />;
  return (
    <ReplayContext value={{ game, kit, place, seat, passages, version, index, moment, playback }}>
      <TabTitle>{`Replay, ${kit.turnName(moment.turn)}`}</TabTitle>
      <ReplayBoard error={error} onRetry={retry} />
    </ReplayContext>
  );
}
