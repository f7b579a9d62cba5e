import { rulesOf, unitTypeOf } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note } from '../../../frame/section';
import { colourOf } from '../../heraldry';
import type { ProvinceProps } from '../../resolvers/kit';
import { RollButton } from './roll-button';
import { SquadCard } from './squad-card';
import styles from './squad-card.module.css';

interface SquadListProps extends ProvinceProps {
  readonly onRoll: (unit: string) => void;
}

/** A province's squads, each with the way to its roll. */
export function SquadList({
  campaign,
  province: { owner, units },
  onRoll,
}: SquadListProps): ReactElement | null {
  if (units.length === 0) return null;
  return (
    <>
      {rulesOf(campaign).whyUnfit(campaign, units) && (
        <Note>
          Every man here is in hospital. An invader would take them, and the province, without a battle.
        </Note>
      )}
      <ul className={styles.cards}>
        {units
          .toSorted((a, b) => a.type.localeCompare(b.type))
          .map((unit) => (
            <li key={unit.id} className={styles.withRoll}>
              <SquadCard campaign={campaign} faction={owner} unit={unit} colour={colourOf(owner)} />
              <RollButton of={unitTypeOf(campaign.content, unit.type).name} onClick={() => onRoll(unit.id)} />
            </li>
          ))}
      </ul>
    </>
  );
}
