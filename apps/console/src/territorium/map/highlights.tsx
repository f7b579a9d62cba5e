import type { ReactElement } from 'react';
import { Flash, Highlight, type Tone } from '../../map';
import { useConquests } from './fog/use-conquests';
import { armsOf } from './tokens/arms';
import type { Facts } from './tokens/facts';

interface HighlightsProps {
  readonly territories: readonly Facts[];
  readonly tones: ReadonlyMap<string, Tone>;
  readonly hovered: string | undefined;
}

export function Highlights({ territories, tones, hovered }: HighlightsProps): ReactElement {
  const conquests = useConquests(territories);
  return (
    <>
      {hovered && <Highlight region={hovered} tone="hovered" />}
      {[...tones].map(([territory, tone]) => (
        <Highlight key={territory} region={territory} tone={tone} />
      ))}
      {conquests.map(({ id, owner }) => (
        <Flash key={`${id} ${owner}`} region={id} colour={armsOf(owner).colour} />
      ))}
    </>
  );
}
