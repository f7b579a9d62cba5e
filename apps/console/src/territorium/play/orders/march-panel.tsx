import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Refusal } from '../../../frame/states';
import { Panel } from '../../../play/panel';
import { AttackOdds } from '../../battle';
import { OptionIcon } from '../../map';
import { OPTION_NAMES, unitCount } from '../../phrases';
import { useTable } from '../table';
import { useLetter } from '../use-letter';
import type { PlannedMarch } from './march';
import styles from './orders.module.css';
import { UnitsChooser } from './units-chooser';
import type { Ordering } from './use-ordering';
import { useTargetKeys } from './use-target-keys';

interface MarchPanelProps {
  readonly march: PlannedMarch;
  readonly ordering: Ordering;
}

export function MarchPanel({ march, ordering }: MarchPanelProps): ReactElement {
  const { view, survey, orders } = useTable();
  useTargetKeys(ordering);
  useLetter('f', ordering.storm);
  const { kind, source, units } = march;
  const from = survey.nameOf(march.from);
  const to = survey.nameOf(march.to);
  const armies = survey.armiesAt(march.to, source.owner, units);
  const left = source.units - units;

  return (
    <Panel
      emblem={
        <span className={styles.emblem}>
          <OptionIcon option={kind} />
        </span>
      }
      title={kind === 'attack' ? `Attack ${to}` : `Move to ${to}`}
      subtitle={`From ${from}, leaving ${left > 0 ? unitCount(left) : 'nobody'}`}
      onClose={() => ordering.aim(undefined)}
    >
      <div className={styles.stack}>
        {armies && <AttackOdds rules={view.rules} armies={armies} />}
        <UnitsChooser march={march} onChange={ordering.setUnits} onConfirm={ordering.confirm} />
        {left === 0 && (
          <p role="status" className={styles.warning}>
            With nobody left in it, you give {from} up.
          </p>
        )}
        <Refusal>{orders.refusalOf('Move', 'Attack')}</Refusal>
        <div className={styles.buttons}>
          <Button once autoFocus variant="primary" onClick={ordering.confirm}>
            {OPTION_NAMES[kind]} {kind === 'attack' && 'with '}
            {unitCount(units)}
          </Button>
          {armies && (
            <Button
              once
              title="Without stopping for each round (F)"
              aria-keyshortcuts="F"
              onClick={ordering.storm}
            >
              To the end
            </Button>
          )}
          {survey.ownAt(march.to) && (
            <Button onClick={() => ordering.select(march.to)}>Select it instead</Button>
          )}
        </div>
      </div>
    </Panel>
  );
}
