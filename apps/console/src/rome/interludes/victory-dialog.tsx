import { capitalised, listed } from '@annales/engine';
import { goalTitle, type Victory, yearOf } from '@annales/rome';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ChatButton } from '../../chat/chat-button';
import { Button, ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { Aftermath } from '../../league/aftermath';
import { mySides } from '../../menu/game-digest';
import { useLoad } from '../../menu/use-load';
import { isSpectator } from '../../online/standing';
import { Proclaimed, Wreath } from '../../play/proclamation';
import { replayPath } from '../../replay/paths';
import { api } from '../../session/api';
import { useTable } from '../campaign/table';
import { GOAL_DEMANDS } from '../goal/demands';
import { Standings } from '../goal/standings';
import { Roundel } from '../heraldry';
import { theFaction, unbroken } from '../wording';
import styles from './interludes.module.css';

function groundsOf({ met }: Victory): string {
  if (met.length === 0) return 'by the rules of the tournament';
  const titles = listed(met.map((goal) => goalTitle({ goal })));
  return `by ${titles}: the first to ${listed(met.map((goal) => GOAL_DEMANDS[goal]))}`;
}

export function VictoryDialog({ victory }: { readonly victory: Victory }): ReactElement {
  const { game, campaign, place } = useTable();
  const load = useLoad();
  const { data: autosave, error } = useQuery({
    queryKey: ['saves', game.id],
    queryFn: () => api.saves(game.id),
    select: (saves) => saves.find(({ automatic }) => automatic),
    enabled: !isSpectator(game),
  });

  const crest = (
    <Wreath>
      <Roundel faction={victory.faction} size={68} />
    </Wreath>
  );
  const actions = (
    <div className={styles.ways}>
      {!isSpectator(game) && (
        <Button
          once
          autoFocus
          variant="primary"
          disabled={!autosave || load.isPending}
          onClick={() => autosave && load.mutate(autosave.id)}
        >
          Play on
        </Button>
      )}
      <ChatButton />
      <Button once onClick={() => place.openLedger('treasury')}>
        Ledger
      </Button>
      <ButtonLink to={replayPath(game.id, 1)}>Replay</ButtonLink>
      <ButtonLink to="/">Main menu</ButtonLink>
    </div>
  );
  const mine = mySides(game);
  const title = mine.length === 0 || mine.includes(victory.faction) ? 'Victory' : 'A rival has won';
  return (
    <Dialog crest={crest} title={title} size="medium" actions={actions}>
      <Proclaimed>
        {capitalised(theFaction(campaign.content, victory.faction))} won in {unbroken(yearOf(victory.turn))}{' '}
        {groundsOf(victory)}.
      </Proclaimed>
      <Aftermath />
      <div className={styles.standings}>
        <Standings campaign={campaign} />
      </div>
      {autosave && (
        <div className={styles.autosave}>
          <Note>Saved as “{autosave.name}”. Play on from it, now or later, with no goal.</Note>
        </div>
      )}
      <Refusal>{(error ?? load.error)?.message}</Refusal>
    </Dialog>
  );
}
