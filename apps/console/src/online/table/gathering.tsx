import type { GameDetail } from '@annales/client';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ChatDock } from '../../chat/chat-dock';
import { useChat } from '../../chat/use-chat';
import { useSeatKit } from '../seats/use-seat-kit';
import { hasBegun, isSeated } from '../standing';
import { CompanyContext } from './company';
import { PlayersDialog } from './players-dialog';
import { useLiveTable } from './use-live-table';

interface GatheringProps {
  readonly game: GameDetail;
  readonly children: ReactNode;
}

/** Gives any game's screen its players and its chat, and keeps them up to date. */
export function Gathering({ game, children }: GatheringProps): ReactElement {
  const kit = useSeatKit(game.game, game.outline);
  const chat = useChat(game.id);
  const [players, setPlayers] = useState<{ opener: HTMLElement | null }>();
  // Each opening makes it anew, which brings it above any dialog that has come since.
  const [chatOpenings, setChatOpenings] = useState(0);
  const [hasPlayed, setHasPlayed] = useState(false);
  if (!hasPlayed && hasBegun(game) && isSeated(game)) setHasPlayed(true);
  const unseated = hasPlayed && !isSeated(game);
  useLiveTable(game);

  const showPlayers = (opener: HTMLElement | null): void => setPlayers({ opener });
  const showChat = (): void => setChatOpenings(chatOpenings + 1);

  function hidePlayers(): void {
    setPlayers(undefined);
    requestAnimationFrame(() => players?.opener?.focus());
  }

  return (
    <CompanyContext value={{ game, kit, chat, unseated, showPlayers, showChat }}>
      {children}
      {chatOpenings > 0 && <ChatDock key={chatOpenings} onClose={() => setChatOpenings(0)} />}
      {players && <PlayersDialog onClose={hidePlayers} />}
    </CompanyContext>
  );
}
