import { type Board, titleOf } from '@annales/diplomacy';
import { memo, type ReactElement } from 'react';
import { Cartouche, SeaCrossing } from '../../../map';
import { bowed } from '../orders/curves';
import type { Stroke } from '../orders/figures';
import { Line } from '../orders/line';
import { CentreMark } from '../pieces/centre-mark';
import { Emblem } from '../pieces/emblem';
import { UnitToken } from '../pieces/unit-token';
import { useChart } from '../use-chart';
import { legendLayout, USUAL_LEGEND } from './legend-layout';
import styles from './sheets.module.css';

/** In pixels: a longer name is set smaller, to keep to about one width. */
const NAME = { most: 46, width: 370 };
const WAY = { from: { x: 4, y: 8 }, via: { x: 21, y: 8 }, to: { x: 38, y: 8 } };

const sample = (drawing: ReactElement): ReactElement => (
  <svg width={52} height={20} viewBox="0 0 42 16">
    {drawing}
  </svg>
);

const order = (style: Stroke['style']): ReactElement =>
  sample(<Line style={style} curves={[bowed({ x: 3, y: 9 }, { x: 37, y: 9 })]} />);

const SIGNS = Object.entries({
  Army: <UnitToken kind="army" size={25} />,
  Fleet: <UnitToken kind="fleet" size={25} />,
  'Supply centre': (
    <span style={{ width: 20 }}>
      <CentreMark />
    </span>
  ),
  Move: order('move'),
  Support: order('support'),
  Convoy: order('convoyed'),
  Retreat: order('retreat'),
});

const WAYS = Object.entries({
  'Army’s road': sample(<SeaCrossing {...WAY} />),
  'Fleet’s lane': sample(
    <g className={styles.lanes}>
      <SeaCrossing {...WAY} />
    </g>,
  ),
});

interface LegendProps {
  readonly board: Board;
  readonly title: string;
}

/** Hidden from screen readers, to which each province tells the same in words. */
export const Legend = memo(function Legend({ board, title }: LegendProps): ReactElement {
  const { plate, sketch } = useChart();
  const box = sketch?.title ?? plate.legend ?? USUAL_LEGEND;
  const signs = sketch ? [...SIGNS, ...WAYS] : SIGNS;
  const { rows, zoom } = legendLayout(box, [board.powers.length, signs.length]);
  const rowsOf = ({ length }: readonly unknown[]): { gridTemplateRows: string } => ({
    gridTemplateRows: `repeat(${Math.ceil(length / Math.ceil(length / rows))}, 33px)`,
  });
  const name = titleOf(board);
  return (
    <Cartouche box={box}>
      <div className={styles.legend} style={{ scale: zoom }} aria-hidden>
        <span className={styles.name} style={{ fontSize: Math.min(NAME.most, NAME.width / name.length) }}>
          {name}
        </span>
        <span className={styles.title}>{title}</span>
        <div className={styles.lists}>
          <ul style={rowsOf(board.powers)}>
            {board.powers.map((power) => (
              <li key={power.id}>
                <Emblem side={power.id} size={27} />
                <span className={styles.power}>{power.name}</span>
              </li>
            ))}
          </ul>
          <ul style={rowsOf(signs)}>
            {signs.map(([meaning, sign]) => (
              <li key={meaning}>
                <span className={styles.sign}>{sign}</span>
                <i>{meaning}</i>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Cartouche>
  );
});
