import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { ChatPanel } from '../../chat/chat-panel';
import { Button } from '../../frame/button';
import { ConfirmDialog } from '../../frame/confirm-dialog';
import { ChoiceField } from '../../frame/field';
import { Page } from '../../frame/page';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { RatingSection } from '../../league/rating-section';
import { ConnectionNotice } from '../../play/connection-notice';
import { refreshGame } from '../../play/game-query';
import { api, lobby } from '../../session/api';
import { GameBriefing } from '../lobby/game-briefing';
import { MY_GAMES_PATH } from '../paths';
import { SeatList } from '../seats/seat-list';
import { isSeated, openSeats } from '../standing';
import { NotifyOffer } from '../tidings/notify-offer';
import { computerName, seatsOpen, titleOf } from '../wording';
import { useCompany } from './company';
import { Invitation } from './invitation';
import { Strangers } from './strangers';
import { TableTerms } from './table-terms';
import styles from './waiting-room.module.css';

export function WaitingRoom(): ReactElement {
  const { game } = useCompany();
  return (
    <Page
      title={titleOf(game)}
      subtitle="It begins when every seat is taken"
      back={{ to: MY_GAMES_PATH, label: 'My games' }}
    >
      <div className={styles.columns}>
        <div>
          <Invitation level={2} />
          <Section
            title="Seats"
            level={2}
            aside={<span role="status">{seatsOpen(openSeats(game).length)}</span>}
          >
            {game.waitingRoom ? <Strangers /> : <SeatList />}
            <div className={rows.buttons}>
              {isSeated(game) && <NotifyOffer />}
              {game.host.mine && game.phase === 'seating' && !game.waitingRoom && <Cancel />}
              {game.host.mine && openSeats(game).length > 0 && <FillSeats />}
            </div>
          </Section>
          <GameBriefing game={game} />
          <RatingSection level={2} />
          <TableTerms level={2} />
        </div>
        <div>
          <Section title="Chat" level={2}>
            <div className={styles.chat}>
              <ChatPanel />
            </div>
          </Section>
        </div>
      </div>
      <ConnectionNotice />
    </Page>
  );
}

/** It looks again before each seat, so that a friend who has just sat down is not turned out. */
async function fillSeats(gameId: string, computer: string): Promise<void> {
  for (;;) {
    const [seat] = openSeats(await api.game(gameId));
    if (!seat) return refreshGame(gameId);
    await lobby.giveSeat(gameId, seat.side, computer);
  }
}

function FillSeats(): ReactElement {
  const { game, kit } = useCompany();
  const [asking, setAsking] = useState(false);
  const [computer, setComputer] = useState(kit.usualComputer);
  const choices = game.computerPlayers.map((value) => ({ value, label: computerName(value) }));
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        Fill with computers
      </Button>
      {asking && (
        <ConfirmDialog
          title="Begin without the others?"
          action="Begin"
          onConfirm={() => fillSeats(game.id, computer)}
          onClose={() => setAsking(false)}
        >
          <ChoiceField
            label="Every open seat goes to"
            choices={choices}
            value={computer}
            onChange={setComputer}
          />
        </ConfirmDialog>
      )}
    </>
  );
}

function Cancel(): ReactElement {
  const { game } = useCompany();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        Cancel the game
      </Button>
      {asking && (
        <ConfirmDialog
          title="Cancel the game?"
          action="Call it off"
          onConfirm={() => lobby.cancel(game.id).then(() => navigate(MY_GAMES_PATH, { replace: true }))}
          onClose={() => setAsking(false)}
        >
          Everyone loses their seat, and the invitation stops working.
        </ConfirmDialog>
      )}
    </>
  );
}
