import { counted } from '@annales/engine';
import {
  type Campaign,
  factionName,
  isOver,
  provincesOf,
  seatsInPlay,
  standingOf,
  yearOf,
} from '@annales/rome';
import type { ReactElement } from 'react';
import hourglass from '~icons/game-icons/sands-of-time';
import { Icon } from '../../frame/icon';
import { Note, Section } from '../../frame/section';
import { Panel } from '../../play/panel';
import { useTable } from '../campaign/table';
import { newsFor } from '../chronicle/news';
import { GoalTree } from '../goal/goal-tree';
import { theFaction } from '../wording';
import { Briefing, Lines } from './briefing';
import { EveryTax } from './every-tax';
import { Holdings } from './holdings';
import { tellLostEagles } from './lost-eagles';
import styles from './realm.module.css';
import { SkipYears } from './skip-years';

interface RealmPanelProps {
  readonly onSelect: (province: string) => void;
  readonly onClose: () => void;
}

function stateOfPlay(campaign: Campaign, faction: string): string {
  const { content, active } = campaign;
  if (isOver(campaign)) return 'The campaign is over';
  return active === faction
    ? `${factionName(content, faction)} to play`
    : `Waiting for ${theFaction(content, active)}…`;
}

/** What each turn opens with, and what the panel shows while no province is selected. */
export function RealmPanel({ onSelect, onClose }: RealmPanelProps): ReactElement {
  const { campaign, faction, inCommand, kit, entries } = useTable();
  const news = newsFor(faction, entries);
  const lostEagles = tellLostEagles(campaign, faction);
  return (
    <Panel
      permanent
      emblem={
        <span className={styles.emblem}>
          <Icon svg={hourglass} />
        </span>
      }
      title={yearOf(campaign.turn)}
      subtitle={stateOfPlay(campaign, faction)}
      onClose={onClose}
    >
      {inCommand && <Briefing news={news} />}
      {inCommand && kit.BriefingSection && <kit.BriefingSection />}
      {lostEagles && (
        <Section title="Lost eagles">
          <Note>{lostEagles}</Note>
        </Section>
      )}
      {!campaign.playingOn && (
        <Section title="To win">
          <GoalTree goal={campaign.goal} standing={standingOf(campaign, faction)} />
        </Section>
      )}
      {inCommand && seatsInPlay(campaign).length === 1 && <SkipYears />}
      {inCommand && news.abroad.length > 0 && (
        <Section title="Abroad">
          <Lines entries={news.abroad} />
        </Section>
      )}
      {inCommand && <EveryTax />}
      <Section title="Your lands" aside={counted(provincesOf(campaign, faction).length, 'province')}>
        <Holdings onSelect={onSelect} />
      </Section>
    </Panel>
  );
}
