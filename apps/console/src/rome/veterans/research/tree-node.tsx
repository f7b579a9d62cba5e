import { capitalised } from '@annales/engine';
import type { Advance } from '@annales/rome/veterans';
import { RadioGroup } from 'radix-ui';
import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react';
import tick from '~icons/game-icons/check-mark';
import padlock from '~icons/game-icons/padlock';
import hourglass from '~icons/game-icons/sands-of-time';
import { Icon } from '../../../frame/icon';
import { useTable } from '../../campaign/table';
import { effectOf } from '../wording';
import { AdvanceIcon } from './advance-icon';
import { progressOf, type Stage } from './progress';
import styles from './tree.module.css';

const SEALS: Readonly<Partial<Record<Stage, string>>> = {
  done: tick,
  'under-way': hourglass,
  locked: padlock,
};

interface TreeNodeProps {
  readonly advance: Advance;
  readonly chosen: boolean;
  readonly place: CSSProperties;
}

export function TreeNode({ advance, chosen, place }: TreeNodeProps): ReactElement {
  const { campaign, faction } = useTable();
  const { stage, words } = progressOf(campaign, faction, advance);
  const seal = SEALS[stage];
  const node = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (chosen) node.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  return (
    <RadioGroup.Item
      ref={node}
      value={advance.id}
      style={place}
      className={styles.node}
      data-stage={stage}
      aria-description={`${effectOf(advance)}. ${words}`}
    >
      <span className={styles.medal}>
        <AdvanceIcon advance={advance} />
      </span>
      <span className={styles.words}>
        <strong>{advance.name}</strong> <small>{advance.improves.map(capitalised).join(', ')}</small>
      </span>
      {seal && (
        <span className={styles.seal}>
          <Icon svg={seal} />
        </span>
      )}
    </RadioGroup.Item>
  );
}
