import { formatWhole } from '@annales/engine';
import { factionName, factionOf, incomeOf, isOver, standingOf, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import book from '~icons/game-icons/open-book';
import coins from '~icons/game-icons/two-coins';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Meter } from '../../frame/meter';
import { CompanyBar } from '../../online/table/company-bar';
import { GameMenu } from '../../play/game-menu';
import styles from '../../play/top-bar.module.css';
import { Roundel } from '../heraldry';
import { percent, signed } from '../wording';
import { EndTurn } from './end-turn';
import { useTable } from './table';

const SETTINGS = { 'unspent-warning': 'Warn of unspent gold', 'letter-keys': 'N for the next army' };

interface TopBarProps {
  readonly onShowRealm: () => void;
}

export function TopBar({ onShowRealm }: TopBarProps): ReactElement {
  const { campaign } = useTable();
  return (
    <>
      <RealmBar onShowRealm={onShowRealm} />
      <CompanyBar waitingOn={isOver(campaign) ? [] : [campaign.active]} />
    </>
  );
}

function RealmBar({ onShowRealm }: TopBarProps): ReactElement {
  const { game, campaign, faction, watching, kit, telling, place } = useTable();
  const name = factionName(campaign.content, faction);
  const year = yearOf(campaign.turn);
  const { progress } = standingOf(campaign, faction);

  return (
    <div className={styles.bar}>
      <div className={styles.side}>
        <Roundel faction={faction} size={38} />
        <h1>{name}</h1>
        <button
          type="button"
          title={watching ? 'Show the race and the news' : 'Show the state of your realm'}
          onClick={onShowRealm}
        >
          {year} · {watching ? 'in the lead' : `turn ${campaign.turn}`}
        </button>
      </div>
      <div className={styles.figures}>
        <button type="button" onClick={() => place.openLedger('treasury')}>
          <Icon svg={coins} />
          <span>
            <strong>{formatWhole(factionOf(campaign, faction).gold)} gold</strong>{' '}
            <small className={styles.gain}>{signed(incomeOf(campaign, faction))} a year</small>
          </span>
        </button>
        <button type="button" onClick={() => place.openLedger('goal')}>
          <Icon svg={laurels} />
          <span>
            <strong>{campaign.playingOn ? 'No goal' : `Goal ${percent(progress)}`}</strong>
            {campaign.playingOn ? <small>playing on</small> : <Meter share={progress} />}
          </span>
        </button>
        {kit.BarButton && <kit.BarButton />}
        <button type="button" onClick={() => place.openLedger('provinces')}>
          <Icon svg={book} />
          <strong>Ledger</strong>
        </button>
      </div>
      <div className={styles.actions}>
        {watching ? (
          <Button disabled={isOver(campaign)} onClick={() => telling.pause(!telling.paused)}>
            {telling.paused ? 'Resume' : 'Pause'}
          </Button>
        ) : (
          <EndTurn />
        )}
        <GameMenu settings={watching ? {} : SETTINGS} gameId={game.id} suggestedName={`${name}, ${year}`} />
      </div>
    </div>
  );
}
