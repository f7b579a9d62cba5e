import { type CSSProperties, memo, type ReactElement, useCallback, useState } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import { Icon } from '../../frame/icon';
import { Range } from '../../frame/range';
import type { Passage } from '../passages';
import { useReplay } from '../replay';
import { type Mark, marksOf, shareOf, spaced } from './marks';
import styles from './timeline.module.css';

/** In pixels. */
const ROOM = { tick: 5, label: 64, battle: 15 };

export function Timeline(): ReactElement {
  const { kit, passages, index, playback } = useReplay();
  const current = passages[index];
  return (
    <div className={styles.timeline}>
      <div aria-hidden className={styles.rule}>
        <span className={styles.past} style={{ width: `${100 * shareOf(index, passages)}%` }} />
        <Marks passages={passages} turnName={kit.turnName} />
      </div>
      <Range
        aria-label="Moment of the game"
        aria-valuetext={current && `${kit.turnName(current.turn)}. ${current.sentence}`}
        max={passages.length - 1}
        value={index}
        onChange={playback.goTo}
      />
    </div>
  );
}

interface MarksProps {
  readonly passages: readonly Passage[];
  readonly turnName: (turn: number) => string;
}

const Marks = memo(function Marks({ passages, turnName }: MarksProps): ReactElement {
  const [width, setWidth] = useState(1);
  const measure = useCallback((rule: HTMLElement | null) => {
    if (!rule) return undefined;
    const observer = new ResizeObserver(() => setWidth(Math.max(1, rule.offsetWidth)));
    observer.observe(rule);
    return () => observer.disconnect();
  }, []);

  const { turns, battles } = marksOf(passages);
  const ticks = spaced(turns, ROOM.tick / width);
  const labels = spaced(ticks, ROOM.label / width).filter(
    ({ share }) => (1 - share) * width > ROOM.label / 2,
  );
  const at = ({ share }: Mark): CSSProperties => ({ left: `${100 * share}%` });
  return (
    <div ref={measure} className={styles.marks}>
      {ticks.map((mark) => (
        <span
          key={mark.share}
          className={labels.includes(mark) ? styles.label : styles.tick}
          style={at(mark)}
        >
          {labels.includes(mark) && turnName(mark.turn)}
        </span>
      ))}
      {spaced(battles, ROOM.battle / width).map((mark) => (
        <span key={mark.share} className={styles.battle} style={at(mark)}>
          <Icon svg={swords} />
        </span>
      ))}
    </div>
  );
});
