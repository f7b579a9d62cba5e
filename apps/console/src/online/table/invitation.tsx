import type { ReactElement } from 'react';
import { CopyField } from '../../frame/copy-field';
import { Note, Section } from '../../frame/section';
import { openSeats } from '../standing';
import { useCompany } from './company';
import { isLoopback } from './loopback';

/** The link, for as long as it leads to a seat or a view. */
export function Invitation({ level }: { readonly level: 2 | 3 }): ReactElement | null {
  const { game } = useCompany();
  const uses = [openSeats(game).length > 0 && 'take an open seat', game.spectators && 'watch'].filter(
    Boolean,
  );
  if (game.invitationLink === null || uses.length === 0) return null;
  const link = new URL(game.invitationLink, location.origin);
  return (
    <Section title="Invitation" level={level}>
      <Note>Whoever has this link can {uses.join(', or ')}.</Note>
      <CopyField label="Invitation link" text={link.href} />
      {isLoopback(link) && (
        <Note>
          <strong>Only this computer can open that address.</strong> To let others in, start the server with{' '}
          <code>--host&nbsp;0.0.0.0</code>, and put this computer’s network address in the link.
        </Note>
      )}
    </Section>
  );
}
