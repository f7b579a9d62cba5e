import { BASIC_GOALS, type Campaign, factionName, formatWhole, seatsInPlay, standingOf } from '@annales/rome';
import type { ReactElement } from 'react';
import figures from '../../frame/figures.module.css';
import { Meter } from '../../frame/meter';
import { Note } from '../../frame/section';
import { colourOf, Roundel } from '../heraldry';
import { percent } from '../wording';

const HEADINGS = { CONQUEST: 'Provinces', TREASURY: 'Gold', WEALTH: 'Wealth' };

export function Standings({ campaign }: { readonly campaign: Campaign }): ReactElement {
  const standings = seatsInPlay(campaign)
    .map((faction) => standingOf(campaign, faction))
    .sort((a, b) => b.progress - a.progress);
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
            {standings.map(({ faction, measures, progress }) => (
              <tr key={faction}>
                <th scope="row">
                  <Roundel faction={faction} /> {factionName(campaign.content, faction)}
                </th>
                <td>
                  {percent(progress)} <Meter share={progress} colour={colourOf(faction)} />
                </td>
                {BASIC_GOALS.map((basic) => (
                  <td key={basic}>{formatWhole(measures[basic].has)}</td>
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
