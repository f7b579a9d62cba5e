import { pathOf, unpackLine, type Border } from '@annales/atlas';
import { memo, type ReactElement, type ReactNode } from 'react';
import { OnLand } from '../engraving/ground';
import { useMap } from '../view/map-context';
import styles from './colouring.module.css';
import { Tint } from './tint';

export interface Realm {
  readonly colour: string;
  readonly regions: readonly string[];
  /** Neutral land is washed more thinly, and has no frontier with the wilderness. */
  readonly neutral: boolean;
}

const WASH = 0.26;
const NEUTRAL_STRENGTH = 0.65;
const EDGE = [
  { width: 20, opacity: 0.08 },
  { width: 13, opacity: 0.11 },
  { width: 7, opacity: 0.19 },
  { width: 3.5, opacity: 0.32 },
];

const Wash = memo(
  function Wash({ colour, regions, neutral }: Realm): ReactElement {
    const strength = neutral ? NEUTRAL_STRENGTH : 1;
    const bands = EDGE.map(({ width, opacity }) => ({ colour, width, opacity: opacity * strength }));
    return <Tint regions={regions} fill={colour} opacity={WASH * strength} bands={bands} />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

const BorderLine = memo(function BorderLine({
  line,
  isFrontier,
}: Pick<Border, 'line'> & { isFrontier: boolean }): ReactElement {
  return <path className={isFrontier ? styles.frontier : styles.border} d={pathOf([unpackLine(line)])} />;
});

const isPower = (realm: Realm | undefined): boolean => realm?.neutral === false;

interface RealmsProps {
  readonly realms: readonly Realm[];
  /** Lies over the washes, and under the borders. */
  readonly children?: ReactNode;
}

/** Washes each realm in its colour, with solid frontiers and dashed inner borders. */
export const Realms = memo(function Realms({ realms, children }: RealmsProps): ReactElement {
  const { chart } = useMap();
  const holders = new Map<string | null, Realm>(
    realms.flatMap((realm) => realm.regions.map((region) => [region, realm])),
  );
  return (
    <OnLand>
      {realms.flatMap((realm) =>
        chart.blocksOf(realm.regions).map((block) => <Wash key={block[0]} {...realm} regions={block} />),
      )}
      {children}
      {chart.plate.borders.map(({ left, right, line }, index) => {
        const sides = [holders.get(left), holders.get(right)];
        const isFrontier = sides[0] !== sides[1] && sides.some(isPower);
        return <BorderLine key={index} line={line} isFrontier={isFrontier} />;
      })}
    </OnLand>
  );
});
