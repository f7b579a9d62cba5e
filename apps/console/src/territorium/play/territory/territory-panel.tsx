import { colourName, type OwnLand, type SeenLand } from '@annales/territorium';
import type { ReactElement } from 'react';
import fog from '~icons/game-icons/fog';
import flag from '~icons/game-icons/flying-flag';
import { Icon } from '../../../frame/icon';
import { Note } from '../../../frame/section';
import { Panel } from '../../../play/panel';
import { ColourEmblem } from '../../map';
import { bonusOf, unitCount } from '../../phrases';
import { Options } from '../orders/options';
import styles from '../orders/orders.module.css';
import type { Ordering } from '../orders/use-ordering';
import { useTable } from '../table';
import { factsOf, whyDone } from './facts';

interface TerritoryPanelProps {
  readonly id: string;
  readonly ordering: Ordering;
}

export function TerritoryPanel({ id, ordering }: TerritoryPanelProps): ReactElement {
  const { survey } = useTable();
  const land = survey.landAt(id);
  const owner = survey.ownerOf(id);
  const emblem = owner ? (
    <ColourEmblem side={owner} size={36} />
  ) : (
    <span className={styles.emblem}>
      <Icon svg={land.kind === 'unknown' ? fog : flag} />
    </span>
  );
  return (
    <Panel
      emblem={emblem}
      title={survey.nameOf(id)}
      subtitle={factsOf(land)}
      onClose={() => ordering.select(undefined)}
    >
      <div className={styles.stack}>
        {land.kind === 'own' && <Own id={id} land={land} ordering={ordering} />}
        {land.kind === 'seen' && <Seen land={land} />}
        {land.kind === 'unknown' && <p>It lies in the fog: anyone could be here.</p>}
        {land.kind !== 'own' && (
          <Note>
            It borders{' '}
            {survey
              .neighboursOf(id)
              .map((next) => survey.nameOf(next))
              .join(', ')}
            .
          </Note>
        )}
      </div>
    </Panel>
  );
}

function Own({ id, land, ordering }: TerritoryPanelProps & { readonly land: OwnLand }): ReactElement {
  const { view, watching, inCommand } = useTable();
  if (land.taken !== null) return <p>{whyDone(land)}</p>;
  if (watching || view.winner) return <Note>{bonusOf(view.rules, land.owner)}.</Note>;
  if (!inCommand) return <p>It can take an option when your turn comes.</p>;
  const resting = land.units - land.ready;
  return (
    <>
      {resting > 0 && land.ready > 0 && (
        <Note>{unitCount(resting)} arrived in this turn, and cannot march again.</Note>
      )}
      <Options id={id} land={land} ordering={ordering} />
    </>
  );
}

function Seen({ land: { owner, lastSeen } }: { readonly land: SeenLand }): ReactElement {
  const { view } = useTable();
  return (
    <>
      {lastSeen !== null && <p>It has been out of sight since turn {lastSeen}, and may have changed.</p>}
      {lastSeen === null && !owner && <p>Nobody holds it. The first to move in takes it without a fight.</p>}
      {owner && (
        <p>
          <strong>{colourName(owner)}’s bonus.</strong> {bonusOf(view.rules, owner)}.
        </p>
      )}
    </>
  );
}
