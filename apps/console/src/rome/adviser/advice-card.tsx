import type { ReactElement } from 'react';
import owl from '~icons/game-icons/owl';
import { Button } from '../../frame/button';
import { CloseButton } from '../../frame/close-button';
import { Icon } from '../../frame/icon';
import { Refusal } from '../../frame/states';
import { MapCard } from '../../play/map-card';
import { useTable } from '../campaign/table';
import type { Adviser } from './use-adviser';

export function AdviceCard({
  adviser: { advice, failure, dismiss },
}: {
  readonly adviser: Adviser;
}): ReactElement {
  const { orders } = useTable();
  const commands = advice ? [...advice.preparations, advice.command] : [];
  const actions = (
    <>
      <Button
        once
        variant="primary"
        size="small"
        disabled={!advice || orders.busy}
        onClick={() => orders.giveAll(commands)}
      >
        Do it
      </Button>
      <CloseButton label="Dismiss the adviser" onClick={dismiss} />
    </>
  );
  return (
    <MapCard label="Advice" emblem={<Icon svg={owl} />} actions={actions}>
      <p role="status">{advice?.reason ?? failure ?? 'Your adviser studies the map…'}</p>
      <Refusal>{orders.refusalOf(...commands.map(({ type }) => type))}</Refusal>
    </MapCard>
  );
}
