import { ARM_NAMES, researchOf, veteransContentOf } from '@annales/rome/veterans';
import type { CSSProperties, ReactElement } from 'react';
import { useTable } from '../../campaign/table';
import { layOut, type Layout, type Node } from './layout';
import styles from './tree.module.css';
import { TreeNode } from './tree-node';

/** The share of a column's width that is left for the lines. */
const GAP = 0.2;

interface TreeProps {
  readonly chosen: string;
  readonly onChoose: (advance: string) => void;
}

export function Tree({ chosen, onChoose }: TreeProps): ReactElement {
  const { campaign } = useTable();
  const layout = layOut(veteransContentOf(campaign.content).advances);
  const across = (columns: number): string => `${(100 * columns) / (layout.columns - GAP)}%`;
  const down = (rows: number): string => `calc(${rows} * var(--row))`;
  const placeOf = ({ column, middle }: Node, top: number): CSSProperties => ({
    top: down(middle - top),
    left: across(column),
    width: across(1 - GAP),
  });

  return (
    <div className={styles.tree}>
      <Links layout={layout} chosen={chosen} />
      {layout.lanes.map(({ arm, top, height, nodes }) => (
        <div key={arm} className={styles.lane} style={{ height: down(height) }}>
          <h3>{ARM_NAMES[arm]}</h3>
          <ul aria-label={ARM_NAMES[arm]}>
            {nodes.map((node) => (
              <li key={node.advance.id} style={placeOf(node, top)}>
                <TreeNode
                  advance={node.advance}
                  chosen={node.advance.id === chosen}
                  onChoose={() => onChoose(node.advance.id)}
                />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function curveBetween(from: Node, to: Node): string {
  const start = from.column + 1 - GAP;
  const bend = to.column - GAP / 2;
  return `M${start} ${from.middle}C${bend} ${from.middle} ${bend} ${to.middle} ${to.column} ${to.middle}`;
}

function Links({ layout, chosen }: { layout: Layout; chosen: string }): ReactElement {
  const { campaign, faction } = useTable();
  const { advances } = researchOf(campaign, faction);
  return (
    <svg
      className={styles.links}
      viewBox={`0 0 ${layout.columns - GAP} ${layout.height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {layout.links.map(({ from, to }) => (
        <path
          key={`${from.advance.id} ${to.advance.id}`}
          d={curveBetween(from, to)}
          data-met={advances.includes(from.advance.id)}
          data-chosen={from.advance.id === chosen || to.advance.id === chosen}
        />
      ))}
    </svg>
  );
}
