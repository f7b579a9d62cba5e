import { formatWhole } from '@annales/engine';
import { BASIC_GOALS, type Campaign, factionName } from '@annales/rome';
import type { ReactElement } from 'react';
import figures from '../../frame/figures.module.css';
import { Meter } from '../../frame/meter';
import { Note } from '../../frame/section';
import { colourOf, Roundel } from '../heraldry';
import { percent } from '../wording';
import { raceOf } from './race';
import styles from './standings.module.css';

const HEADINGS = { CONQUEST: 'Lands', TREASURY: 'Gold', WEALTH: 'Wealth' };

export function Standings({ campaign }: { readonly campaign: Campaign }): ReactElement {
  const fallen = campaign.eliminated.map((faction) => factionName(campaign.content, faction));
  return (
    <>
      <div className={figures.scroller} role="group" aria-label="Standings" tabIndex={0}>
        <table className={figures.table}>
          <thead>
            <tr>
              <th scope="col">Faction</th>
              <th scope="col">Goal</th>
              {BASIC_GOALS.map((basic) => (
                <th key={basic} scope="col">
                  {HEADINGS[basic]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {raceOf(campaign).map(({ faction, measures, progress }) => (
              <tr key={faction}>
                <th scope="row">
                  <span className={styles.faction}>
                    <Roundel faction={faction} /> {factionName(campaign.content, faction)}
                  </span>
                </th>
                <td>
                  <span className={styles.progress}>
                    <span className={styles.meter}>
                      <Meter share={progress} colour={colourOf(faction)} />
                    </span>
                    {percent(progress)}
                  </span>
                </td>
                {BASIC_GOALS.map((basic) => (
                  <td key={basic}>
                    <span className={styles.figure}>{formatWhole(measures[basic].has)}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {fallen.length > 0 && <Note>Fallen, from first to last: {fallen.join(', ')}.</Note>}
    </>
  );
}
