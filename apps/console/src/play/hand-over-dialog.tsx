import type { ReactElement, ReactNode } from 'react';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Proclaimed } from './proclamation';

interface HandOverDialogProps {
  readonly crest: ReactNode;
  readonly sideName: string;
  readonly onReady: () => void;
  readonly children: ReactNode;
}

/** Stands between two people's turns at one screen. */
export function HandOverDialog({ crest, sideName, onReady, children }: HandOverDialogProps): ReactElement {
  const ready = (
    <Button once variant="primary" size="large" onClick={onReady}>
      Take command
    </Button>
  );
  return (
    <Dialog crest={crest} title={sideName} actions={ready}>
      <Proclaimed>{children}</Proclaimed>
    </Dialog>
  );
}
