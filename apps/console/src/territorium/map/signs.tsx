import type { Option } from '@annales/territorium';
import type { ReactElement } from 'react';

/** As CSS. */
export function colourOf(side: string): string {
  return side;
}

export function ColourEmblem({ side, size = 24 }: { side: string; size?: number }): ReactElement {
  return <span style={{ display: 'inline-block', width: size, height: size, background: side }} />;
}

export function OptionIcon({ option }: { option: Option }): ReactElement {
  return <span aria-hidden>{option.charAt(0)}</span>;
}

/** A still picture of a map, as wide as its container. */
export function MapPreview({ seed, territories }: { seed: string; territories: number }): ReactElement {
  return <span>{`${seed} ${territories}`}</span>;
}
