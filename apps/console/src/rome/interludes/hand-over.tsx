import { factionName, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { HandOverDialog } from '../../play/hand-over-dialog';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { theFaction, unbroken } from '../wording';

export function HandOver({ onReady }: { readonly onReady: () => void }): ReactElement {
  const { campaign, faction } = useTable();
  return (
    <HandOverDialog
      crest={<Roundel faction={faction} size={96} />}
      sideName={factionName(campaign.content, faction)}
      onReady={onReady}
    >
      It is {unbroken(yearOf(campaign.turn))}. Hand over to whoever leads{' '}
      {theFaction(campaign.content, faction)}.
    </HandOverDialog>
  );
}
