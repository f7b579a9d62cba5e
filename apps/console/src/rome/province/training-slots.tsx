import { type Province, type Training, TRAINING_SLOTS, unitTypeOf, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { CloseButton } from '../../frame/close-button';
import { Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { Hint } from '../../play/hint';
import { useTable } from '../campaign/table';
import { recruitmentsOf } from '../recruiting/levies';
import { RecruitAgain } from '../recruiting/recruit-again';
import { UnitIcon } from '../units/unit-icon';
import { unbroken } from '../wording';
import styles from './province.module.css';

export function TrainingSlots({ province }: { readonly province: Province }): ReactElement {
  const { faction, entries, orders } = useTable();
  const last = recruitmentsOf(faction, entries).at(-1);
  const busy = province.training.length > 0;
  return (
    <Section title="Training" aside={busy && 'no refund if cancelled'}>
      <ul className={styles.slots}>
        {province.training.map((training) => (
          <Slot key={training.id} province={province.id} training={training} />
        ))}
        {Array.from({ length: TRAINING_SLOTS - province.training.length }, (_, slot) =>
          last && slot === 0 ? (
            <li key={slot}>
              <RecruitAgain province={province.id} unit={last.unit} />
            </li>
          ) : (
            <li key={slot} className={styles.freeSlot}>
              Free slot
            </li>
          ),
        )}
      </ul>
      {busy && (
        <Hint name="end-turn">
          Recruits and tax arrive as the years pass. When you are done, end your turn.
        </Hint>
      )}
      <Refusal>{orders.refusalOf('CancelTraining')}</Refusal>
    </Section>
  );
}

function Slot({ province, training }: { province: string; training: Training }): ReactElement {
  const { campaign, orders } = useTable();
  const unit = unitTypeOf(campaign.content, training.type);
  return (
    <li className={styles.slot}>
      <UnitIcon unit={unit} />
      <span>
        <strong>{unit.name}</strong> <small>ready {unbroken(yearOf(training.readyOn))}</small>
      </span>
      <CloseButton
        label={`Cancel training ${unit.name}`}
        onClick={() => orders.give({ type: 'CancelTraining', data: { province, training: training.id } })}
      />
    </li>
  );
}
