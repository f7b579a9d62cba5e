import { counted } from '@annales/engine';
import { factionName, goalTitle, isOver, provincesOf, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Meter } from '../../frame/meter';
import { Note, Section } from '../../frame/section';
import { Panel } from '../../play/panel';
import { useTable } from '../campaign/table';
import { EntryLine } from '../chronicle/entry-line';
import { isWarNews } from '../chronicle/news';
import { raceOf } from '../goal/race';
import { colourOf, Roundel } from '../heraldry';
import { percent } from '../wording';
import styles from './watch-panel.module.css';

const MOST_RANKED = 8;
const MOST_NEWS = 8;

/** What an onlooker sees in place of a realm. */
export function WatchPanel({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { campaign, faction, entries } = useTable();
  const race = raceOf(campaign);
  const news = entries.filter(isWarNews).slice(-MOST_NEWS).reverse();
  return (
    <Panel
      permanent
      emblem={<Roundel faction={faction} size={42} />}
      title={yearOf(campaign.turn)}
      subtitle={isOver(campaign) ? 'The campaign is over' : `${counted(race.length, 'faction')} in play`}
      onClose={onClose}
    >
      <Section title="The race">
        <Note>
          {campaign.playingOn
            ? 'The campaign goes on without a goal.'
            : `To win: ${goalTitle(campaign.goal)}.`}
        </Note>
        <ol>
          {race.slice(0, MOST_RANKED).map(({ faction: runner, progress }) => (
            <li key={runner} className={styles.runner}>
              <Roundel faction={runner} />
              <strong>{factionName(campaign.content, runner)}</strong>
              <small>{counted(provincesOf(campaign, runner).length, 'province')}</small>
              <Meter share={progress} colour={colourOf(runner)} />
              {percent(progress)}
            </li>
          ))}
        </ol>
      </Section>
      <Section title="News">
        {news.length === 0 && <Note>The world is at peace, for now.</Note>}
        {news.map((entry) => (
          <EntryLine key={entry.event.version} entry={entry} />
        ))}
      </Section>
    </Panel>
  );
}
