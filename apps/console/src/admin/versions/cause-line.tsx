import type { Origin } from '@annales/client';
import { capitalised } from '@annales/engine';
import type { ReactElement } from 'react';
import { Note } from '../../frame/section';
import { Twig } from './tree';

export function CauseLine({ cause }: { readonly cause: Origin }): ReactElement {
  const { actor, command, firstVersion, lastVersion, rolled } = cause;
  const led =
    firstVersion === lastVersion ? `event ${firstVersion}` : `events ${firstVersion} to ${lastVersion}`;
  return (
    <div>
      <Note>
        {capitalised(actor)} gave this command, which {rolled ? 'rolled dice' : 'rolled no dice'} and led to{' '}
        {led}.
      </Note>
      <Twig name={command.type} value={command.data} />
    </div>
  );
}
