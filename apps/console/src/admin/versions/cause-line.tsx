import type { Origin } from '@annales/client';
import type { ReactElement } from 'react';
import { Note } from '../../frame/section';
import { titled } from '../wording';
import { Twig } from './tree';

export function CauseLine({ cause }: { readonly cause: Origin }): ReactElement {
  const { actor, command, firstVersion, lastVersion, rolled } = cause;
  const led =
    firstVersion === lastVersion ? `event ${firstVersion}` : `events ${firstVersion} to ${lastVersion}`;
  return (
    <div>
      <Note>
        {titled(actor)} gave this command, which {rolled ? 'rolled dice' : 'rolled no dice'} and led to {led}.
      </Note>
      <Twig name={command.type} value={command.data} />
    </div>
  );
}
