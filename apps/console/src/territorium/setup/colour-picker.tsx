import { type Colour, colourName, COLOURS, RULES } from '@annales/territorium';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { ColourEmblem } from '../map';
import { bonusOf } from '../phrases';
import styles from './setup.module.css';

interface ColourPickerProps {
  readonly colour: Colour;
  readonly onChange: (colour: Colour) => void;
}

export function ColourPicker({ colour, onChange }: ColourPickerProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className={styles.picker} title="Choose another colour">
        <ColourAndBonus colour={colour} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.colours} align="start" sideOffset={4} collisionPadding={8}>
        <DropdownMenu.RadioGroup value={colour}>
          {COLOURS.map((choice) => (
            <DropdownMenu.RadioItem
              key={choice}
              className={styles.colour}
              value={choice}
              onSelect={() => onChange(choice)}
            >
              <ColourAndBonus colour={choice} />
            </DropdownMenu.RadioItem>
          ))}
        </DropdownMenu.RadioGroup>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

function ColourAndBonus({ colour }: { readonly colour: Colour }): ReactElement {
  return (
    <>
      <ColourEmblem side={colour} size={30} />
      <span className={styles.words}>
        <strong>{colourName(colour)}</strong> <small>{bonusOf(RULES, colour)}</small>
      </span>
    </>
  );
}
