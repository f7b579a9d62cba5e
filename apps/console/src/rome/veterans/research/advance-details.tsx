import { capitalised, listed } from '@annales/engine';
import { type Advance, ARM_NAMES, gainsFrom } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Note } from '../../../frame/section';
import { Unseen } from '../../../frame/visually-hidden';
import { useTable } from '../../campaign/table';
import { theFaction } from '../../wording';
import { effectOf, formatStatistic } from '../wording';
import { AdvanceIcon } from './advance-icon';
import { BeginResearch } from './begin-research';
import { progressOf, witnessesOf } from './progress';
import styles from './research.module.css';

export function AdvanceDetails({ advance }: { readonly advance: Advance }): ReactElement {
  const { campaign, faction } = useTable();
  const { stage, words } = progressOf(campaign, faction, advance);
  const witnesses = witnessesOf(campaign, faction, advance.id).map((rival) =>
    theFaction(campaign.content, rival),
  );
  const secrecy =
    witnesses.length > 0 ? `Seen in battle by ${listed(witnesses)}.` : 'No rival has seen it yet.';
  return (
    <section className={styles.details} aria-label="The chosen advance" tabIndex={0}>
      <div className={styles.title}>
        <AdvanceIcon advance={advance} />
        <h3>{advance.name}</h3>
        <p>{effectOf(advance)}</p>
      </div>
      <p role="status" className={styles.stage}>
        {words} {stage === 'done' && secrecy}
      </p>
      <BeginResearch advance={advance} stage={stage} />
      <Gains advance={advance} />
    </section>
  );
}

function Gains({ advance }: { readonly advance: Advance }): ReactElement {
  const { campaign, faction } = useTable();
  const gains = gainsFrom(campaign, faction, advance);
  if (gains.length === 0) return <Note>You can recruit no {ARM_NAMES[advance.arm].toLowerCase()}.</Note>;
  return (
    <table className={styles.gains}>
      <thead>
        <tr>
          <th scope="col">Your squads</th>
          {advance.improves.map((name) => (
            <th key={name} scope="col">
              {capitalised(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {gains.map((gain) => (
          <tr key={gain.unit.type}>
            <th scope="row">{gain.unit.name}</th>
            {advance.improves.map((name) => (
              <td key={name}>
                {formatStatistic(gain.without[name])} <span aria-hidden>›</span>
                <Unseen>rises to</Unseen> <b>{formatStatistic(gain.with[name])}</b>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
