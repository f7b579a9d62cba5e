import { ARM_NAMES, researchOf, veteransContentOf } from '@annales/rome/veterans';
import { RadioGroup } from 'radix-ui';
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

/** One stop for the Tab key, within which the arrow keys choose. */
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
    <RadioGroup.Root className={styles.tree} aria-label="Advances" value={chosen} onValueChange={onChoose}>
      <Links layout={layout} chosen={chosen} />
      {layout.lanes.map(({ arm, top, height, nodes }) => (
        <div
          key={arm}
          role="group"
          aria-label={ARM_NAMES[arm]}
          className={styles.lane}
          style={{ height: down(height) }}
        >
          <h3>{ARM_NAMES[arm]}</h3>
          {nodes.map((node) => (
            <TreeNode
              key={node.advance.id}
              advance={node.advance}
              chosen={node.advance.id === chosen}
              place={placeOf(node, top)}
            />
          ))}
        </div>
      ))}
    </RadioGroup.Root>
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
