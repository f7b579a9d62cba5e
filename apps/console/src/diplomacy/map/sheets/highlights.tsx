import type { ReactElement } from 'react';
import { Highlight, OnLand, Shade, type Tone } from '../../../map';
import { useChart } from '../use-chart';
import { AtSea } from './at-sea';

/** Lights provinces on land and at sea. While there are targets, the rest of the board is dimmed. */
export function Highlights({ tones }: { readonly tones: ReadonlyMap<string, Tone> }): ReactElement {
  const chart = useChart();
  const hasTargets = [...tones.values()].includes('open');

  function layer(isSea: boolean): ReactElement {
    const lit = [...tones].filter(([province]) => chart.isSea(province) === isSea);
    const undimmed = lit.filter(([, tone]) => tone !== 'hovered').map(([province]) => province);
    return (
      <>
        {hasTargets && <Shade except={undimmed} />}
        {lit.map(([province, tone]) => (
          <Highlight key={province} region={province} tone={tone} />
        ))}
      </>
    );
  }

  return (
    <>
      <AtSea>{layer(true)}</AtSea>
      <OnLand>{layer(false)}</OnLand>
    </>
  );
}
