import {
  factionName,
  formatWhole,
  seatsInPlay,
  type TreasuryHistoryRow,
  type TreasuryRow,
} from '@annales/rome';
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
  const treasuries = useProjection<TreasuryRow[]>(game, 'treasuries');
  return (
    <>
      <Section title="Gold, year by year">
        <Loaded query={history}>{(rows) => <TreasuryChart campaign={campaign} history={rows} />}</Loaded>
      </Section>
      <Section title="Today">
        <Loaded query={treasuries}>
          {(rows) => (
            <table className={figures.table} aria-label="Treasuries">
              <thead>
                <tr>
                  <th scope="col">Faction</th>
                  <th scope="col">Gold</th>
                  <th scope="col">Next year</th>
                </tr>
              </thead>
              <tbody>
                {rows
                  .filter(({ faction }) => seatsInPlay(campaign).includes(faction))
                  .sort((a, b) => b.gold - a.gold)
                  .map(({ faction, gold, income }) => (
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
          )}
        </Loaded>
      </Section>
    </>
  );
}
