import type { Campaign } from '@annales/rome';
import type { ReactElement } from 'react';
import { Flash, Highlight, OnLand, Shade, type Tone } from '../../map';
import { colourOf } from '../heraldry';
import { useConquests } from './use-conquests';

interface HighlightsProps {
  readonly provinces: Campaign['provinces'];
  readonly tones: ReadonlyMap<string, Tone>;
  readonly hovered: string | undefined;
}

export function Highlights({ provinces, tones, hovered }: HighlightsProps): ReactElement {
  const conquests = useConquests(provinces);
  const hasTargets = [...tones.values()].some((tone) => tone !== 'selected');
  return (
    <OnLand>
      {hasTargets && <Shade except={[...tones.keys()]} />}
      {hovered && <Highlight region={hovered} tone="hovered" />}
      {[...tones].map(([province, tone]) => (
        <Highlight key={province} region={province} tone={tone} />
      ))}
      {conquests.map(({ id, owner }) => (
        <Flash key={`${id} ${owner}`} region={id} colour={colourOf(owner)} />
      ))}
    </OnLand>
  );
}
