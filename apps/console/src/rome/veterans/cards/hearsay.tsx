import { type Province, rome } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note } from '../../../frame/section';
import { useTable } from '../../campaign/table';

/** Warns that a rival's squads may be better than they look. */
export function Hearsay({
  province: { owner, units },
}: {
  readonly province: Province;
}): ReactElement | null {
  const { campaign, faction, privy } = useTable();
  const isKnown =
    (privy && owner === faction) || !campaign.seats.includes(owner) || !rome.hasSecrets(campaign);
  if (isKnown || units.length === 0) return null;
  return <Note>Only the advances that you have met in battle are counted. They may have more.</Note>;
}
