import { type ReactElement, useState } from 'react';
import { AttackOdds } from '../battle';
import { WarMapView, type WarMapProps } from '../map';
import { usualUnits } from './orders/march';
import type { Ordering } from './orders/use-ordering';
import { useTable } from './table';
import { useFocus } from './use-focus';

interface LiveMapProps {
  readonly ordering: Ordering;
  readonly covered: number;
}

export function LiveMap({ ordering, covered }: LiveMapProps): ReactElement {
  const { view, survey } = useTable();
  const [hovered, hover] = useState<string>();
  const { selected, targets, march } = ordering;
  const pointedAt = hovered && hovered !== march?.to && targets.has(hovered) ? hovered : undefined;
  const to = march?.to ?? pointedAt;
  const focus = useFocus(ordering, covered);

  function oddsTip(): WarMapProps['tip'] {
    const source = selected ? survey.ownAt(selected) : undefined;
    if (!source || !pointedAt) return undefined;
    const armies = survey.armiesAt(pointedAt, source.owner, usualUnits(source));
    if (!armies) return undefined;
    return {
      territory: pointedAt,
      clearOf: selected,
      content: <AttackOdds rules={view.rules} armies={armies} />,
    };
  }

  return (
    <WarMapView
      map={view.map}
      lands={survey.lands}
      selected={selected}
      targets={targets}
      routes={selected && to ? [{ from: selected, to, kind: survey.kindOfMarch(to) }] : undefined}
      battleAt={survey.battle?.target}
      motion={ordering.motion}
      focus={focus}
      insetBottom={covered}
      tip={oddsTip()}
      onSelect={ordering.tap}
      onHover={hover}
    />
  );
}
