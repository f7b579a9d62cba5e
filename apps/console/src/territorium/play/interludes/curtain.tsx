import { colourName, type WarView } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Page } from '../../../frame/page';
import { Loading } from '../../../frame/states';
import { CompanyBar } from '../../../online/table/company-bar';
import { ConnectionNotice } from '../../../play/connection-notice';
import { HandOverDialog } from '../../../play/hand-over-dialog';
import { ColourEmblem } from '../../map';

interface CurtainProps {
  readonly view: WarView;
  /** Given once the turn has come to somebody at this screen. */
  readonly onReady?: () => void;
}

/** Takes the place of the whole table, so that nobody at a shared screen sees another's fog. */
export function Curtain({ view: { active, turn }, onReady }: CurtainProps): ReactElement {
  const name = colourName(active);
  return (
    <Page title={`Turn ${turn}`} subtitle="The map is put away between turns." size="narrow">
      {onReady ? (
        <HandOverDialog crest={<ColourEmblem side={active} size={96} />} sideName={name} onReady={onReady}>
          It is turn {turn}. Hand over to whoever plays {name}, and look away: the map is for their eyes only.
        </HandOverDialog>
      ) : (
        <>
          <CompanyBar waitingOn={[active]} />
          <Loading label={`${name} is playing…`} />
          <ConnectionNotice />
        </>
      )}
    </Page>
  );
}
