import type { Board } from '@annales/diplomacy';
import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Segmented } from '../../frame/segmented';
import { Card } from '../desk/card';
import { Emblem, nameIn } from '../map';
import type { Brush } from './brush';
import styles from './sandbox.module.css';

const TOOLS = [
  { value: 'army', label: 'Army' },
  { value: 'fleet', label: 'Fleet' },
  { value: 'centre', label: 'Centre' },
  { value: 'erase', label: 'Erase' },
] as const;

interface BrushCardProps {
  readonly board: Board;
  readonly brush: Brush;
  readonly onChange: (brush: Brush | undefined) => void;
}

export function BrushCard({ board, brush, onChange }: BrushCardProps): ReactElement {
  return (
    <Card
      title={brush.tool === 'erase' ? 'Choose what to erase' : `Place for ${nameIn(board, brush.power)}`}
      actions={
        <Button variant="primary" size="small" onClick={() => onChange(undefined)}>
          Done
        </Button>
      }
    >
      <RadioGroup.Root
        aria-label="Power"
        className={styles.powers}
        value={brush.power}
        onValueChange={(power) => onChange({ ...brush, power })}
      >
        {board.powers.map(({ id: power, name }) => (
          <RadioGroup.Item key={power} value={power} aria-label={name} title={name}>
            <Emblem side={power} size={32} />
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Segmented
        label="What to place"
        choices={TOOLS}
        value={brush.tool}
        onChange={(tool) => onChange({ ...brush, tool })}
      />
    </Card>
  );
}
