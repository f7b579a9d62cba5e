import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Dialog } from '../../frame/dialog';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { RatingSection } from '../../league/rating-section';
import { gameQuery } from '../../play/game-query';
import { SeatList } from '../seats/seat-list';
import { isOnline, isSeated } from '../standing';
import { NotifyOffer } from '../tidings/notify-offer';
import { useCompany } from './company';
import { Invitation } from './invitation';
import { TableTerms } from './table-terms';

/** A player becomes absent by the mere passing of time, of which no push tells. */
const ABSENCE_POLL_MS = 30_000;

export function PlayersDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { game } = useCompany();
  useQuery({ ...gameQuery(game.id), refetchInterval: ABSENCE_POLL_MS });
  return (
    <Dialog title="Players" size="medium" onClose={onClose}>
      <Section title="Seats">
        <SeatList />
        <div className={rows.buttons}>{isOnline(game) && isSeated(game) && <NotifyOffer />}</div>
      </Section>
      <Invitation level={3} />
      {isOnline(game) && <RatingSection level={3} />}
      <TableTerms level={3} />
    </Dialog>
  );
}
