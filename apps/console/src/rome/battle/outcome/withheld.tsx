import type { ReactElement } from 'react';
import { LikelihoodGroup } from '../../../inspector/outcome';

/** Stands in for the odds, which would be those of other armies than fought. */
export function Withheld(): ReactElement {
  return (
    <LikelihoodGroup>
      <p>
        <b>Known only by report.</b> You did not fight here, and the blows would give away each side’s
        research. They stay secret until the campaign is won, so there is no telling how likely this was.
      </p>
    </LikelihoodGroup>
  );
}
