import { factionName, rome, seatsInPlay } from '@annales/rome';
import { researchOf, veteransContentOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Note } from '../../../frame/section';
import { Empty } from '../../../frame/states';
import { useTable } from '../../campaign/table';
import { Roundel } from '../../heraldry';
import { effectOf } from '../wording';
import { AdvanceIcon } from './advance-icon';
import styles from './rival-advances.module.css';

export function RivalAdvances(): ReactElement {
  const { campaign, faction } = useTable();
  const rivals = seatsInPlay(campaign)
    .filter((rival) => rival !== faction)
    .map((rival) => ({
      rival,
      theirs: researchOf(campaign, rival).advances,
      yours: researchOf(campaign, faction).metBy[rival] ?? [],
    }))
    .filter(({ theirs, yours }) => theirs.length + yours.length > 0);
  return (
    <>
      <Note>
        {rome.hasSecrets(campaign)
          ? 'An advance is a secret until it is met in battle, so a rival may have more than you know of.'
          : 'The campaign has been won, and no advance is a secret any longer.'}
      </Note>
      {rivals.length === 0 && <Empty>You have met no rival’s advances, and no rival has met yours.</Empty>}
      <ul>
        {rivals.map(({ rival, theirs, yours }) => (
          <li key={rival} className={styles.rival}>
            <h3>
              <Roundel faction={rival} size={32} /> {factionName(campaign.content, rival)}
            </h3>
            <Advances title="Theirs that you know of" ids={theirs} />
            <Advances title="Yours that they have seen" ids={yours} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Advances({ title, ids }: { title: string; ids: readonly string[] }): ReactElement {
  const { campaign } = useTable();
  const advances = veteransContentOf(campaign.content).advances.filter(({ id }) => ids.includes(id));
  return (
    <div className={styles.advances}>
      <h4>{title}</h4>
      {advances.length === 0 && <Note>None.</Note>}
      <ul>
        {advances.map((advance) => (
          <li key={advance.id}>
            <AdvanceIcon advance={advance} />
            <span>
              <strong>{advance.name}</strong> {effectOf(advance)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
