import { formatWhole } from '@annales/engine';
import { factionName, factionOf, incomeOf, seatsInPlay, type TreasuryHistoryRow } from '@annales/rome';
import type { ReactElement } from 'react';
import figures from '../../frame/figures.module.css';
import { Section } from '../../frame/section';
import { Loaded } from '../../frame/states';
import { useProjection } from '../../play/use-projection';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { signed } from '../wording';
import { TreasuryChart } from './treasury-chart';

export function Treasuries(): ReactElement {
  const { game, campaign } = useTable();
  const history = useProjection<TreasuryHistoryRow[]>(game, 'treasuries/history');
  // The server may be years ahead of a game that is being watched.
  const isPast = ({ turn }: TreasuryHistoryRow): boolean => turn <= campaign.turn;
  const treasuries = seatsInPlay(campaign)
    .map((faction) => ({
      faction,
      gold: factionOf(campaign, faction).gold,
      income: incomeOf(campaign, faction),
    }))
    .sort((a, b) => b.gold - a.gold);
  return (
    <>
      <Section title="Gold, year by year">
        <Loaded query={history}>
          {(rows) => <TreasuryChart campaign={campaign} history={rows.filter(isPast)} />}
        </Loaded>
      </Section>
      <Section title="Today">
        <table className={figures.table} aria-label="Treasuries">
          <thead>
            <tr>
              <th scope="col">Faction</th>
              <th scope="col">Gold</th>
              <th scope="col">Next year</th>
            </tr>
          </thead>
          <tbody>
            {treasuries.map(({ faction, gold, income }) => (
              <tr key={faction}>
                <th scope="row">
                  <Roundel faction={faction} /> {factionName(campaign.content, faction)}
                </th>
                <td>{formatWhole(gold)}</td>
                <td>{signed(income)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </>
  );
}
