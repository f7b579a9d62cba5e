import type { TurnFigures } from '@annales/client';
import { formatWhole, type Side } from '@annales/engine';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Meter } from '../../frame/meter';
import { Note } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { Empty, Loaded } from '../../frame/states';
import { chronicle } from '../../session/chronicle';
import { placeAt } from '../passages';
import { useReplay } from '../replay';
import { fogOver } from '../viewpoint';
import styles from './charts.module.css';
import { FigureChart } from './figure-chart';
import { greatestOf, isOpening, placeOf, rankingOf } from './ranking';

/** More lines in colour than this cannot be told apart. */
const MOST_INKED = 5;

export function Charts(): ReactElement {
  const { game, kit } = useReplay();
  // The server would give the figures to a hot seat that holds every side, but each of its players is still in the fog.
  if (fogOver({ game, kit })?.coversCharts) {
    return (
      <Empty>The charts would give away what the fog hides. They are drawn once the game is over.</Empty>
    );
  }
  return <History />;
}

function History(): ReactElement {
  const { game } = useReplay();
  const history = useQuery({
    queryKey: ['figures', game.id, game.turn],
    queryFn: () => chronicle.figures(game.id),
    placeholderData: keepPreviousData,
  });
  return <Loaded query={history}>{(turns) => <Figures history={turns} />}</Loaded>;
}

function Figures({ history }: { readonly history: readonly TurnFigures[] }): ReactElement {
  const { kit, passages, moment, playback } = useReplay();
  const choices = Object.entries(kit.figureTitles).map(([value, label]) => ({ value, label }));
  const [figure, setFigure] = useState(choices[0]?.value ?? '');
  const [picked, setPicked] = useState<readonly Side[]>();
  const inked = picked ?? greatestOf(history, figure).slice(0, MOST_INKED);
  const place = placeOf(history, moment);
  const ranking = rankingOf(history[place], figure);
  const when = isOpening(history, place)
    ? `As ${kit.turnName(history[place]?.turn ?? 1)} opened`
    : 'As the game last stood';
  const most = Math.max(1, ranking[0]?.amount ?? 0);

  return (
    <div className={styles.charts}>
      <Segmented label="Figure" choices={choices} value={figure} onChange={setFigure} />
      {history.length < 2 ? (
        <Empty>The chart begins once a turn has passed.</Empty>
      ) : (
        <FigureChart
          kit={kit}
          history={history}
          figure={figure}
          inked={inked}
          place={place}
          onPick={(opening) => playback.goTo(placeAt(passages, opening.version))}
        />
      )}
      <Note>{when}. Choose which lines to ink in.</Note>
      <ol aria-label="Ranking">
        {ranking.map(({ side, amount }) => (
          <li key={side}>
            <label className={styles.rank}>
              <input
                type="checkbox"
                style={{ color: kit.colourOf(side) }}
                checked={inked.includes(side)}
                onChange={({ target }) =>
                  setPicked(target.checked ? [...inked, side] : inked.filter((other) => other !== side))
                }
              />
              <kit.Emblem side={side} size={20} />
              {kit.sideName(side)}
              <Meter share={amount / most} colour={kit.colourOf(side)} />
              <b>{formatWhole(amount)}</b>
            </label>
          </li>
        ))}
      </ol>
    </div>
  );
}
