import { type ReactElement, useState } from 'react';
import { useLocation, useParams } from 'react-router';
import { replayPath } from '../../replay/paths';
import { InspectorPage } from '../battle/inspector/inspector-page';

/** The inspector, with a way back to the moment of the replay that it was opened from. */
export function ReplayedBattle(): ReactElement {
  const { gameId = '' } = useParams();
  // The inspector adds marks of its own to the query, which the replay has no use for.
  const [place] = useState(useLocation().search);
  return <InspectorPage back={{ to: replayPath(gameId) + place, label: 'Back to the replay' }} />;
}
