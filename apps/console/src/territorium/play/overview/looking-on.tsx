import { type Colour, colourName } from '@annales/territorium';
import type { ReactElement } from 'react';
import { ChoiceField } from '../../../frame/field';
import { useTable } from '../table';

interface LookingOnProps {
  readonly onFollow: (side: Colour | undefined) => void;
}

/** Says what an onlooker can see, and lets one who may see several sides choose among them. */
export function LookingOn({ onFollow }: LookingOnProps): ReactElement {
  const { view, side } = useTable();
  const sights = view.seats.filter((colour) => colour in view.lands);
  const later = view.winner
    ? 'The replay shows everything.'
    : 'Once the war is over, the replay shows everything.';
  if (sights.length === 0) {
    return (
      <p>The map is dark because you have no seat: whatever a spectator saw could reach a player. {later}</p>
    );
  }
  if (sights.length === 1) return <p>You have no territory left to see from. {later}</p>;

  const all = sights.length === view.seats.length ? 'Everything' : 'All that your colours saw';
  const fogs = sights.map((colour) => ({ value: colour, label: `What ${colourName(colour)} sees` }));
  return (
    <ChoiceField
      label="Show"
      value={side ?? ''}
      choices={[{ value: '', label: all }, ...fogs]}
      onChange={(chosen) => onFollow(sights.find((colour) => colour === chosen))}
    />
  );
}
