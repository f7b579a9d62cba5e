import { BATTLE_SIDES, type Combatant, type Content } from '@annales/rome';
import { advanceName, musterOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { useBookmark } from '../../../../inspector/use-bookmark';
import { RollButton } from '../../../veterans/cards/roll-button';
import { SquadRanks } from '../../../veterans/squad';
import { Crest } from '../../crest';
import type { Mark } from '../../inspector/bookmark';
import type { RecordProps } from '../../presentation';
import { SquadList, SquadName } from '../squad-list';
import { tellStatistics } from '../statistics';
import { BattleRoll } from './battle-roll';
import styles from './roll-call.module.css';

/** Every squad as it came to the field. */
export function RollCall({ record }: RecordProps): ReactElement {
  const bookmark = useBookmark<Mark>();
  return (
    <div className={styles.armies}>
      {record.withheld && (
        <p className={styles.note}>
          These are each type’s plain figures. Whatever advances the squads brought are secret.
        </p>
      )}
      {BATTLE_SIDES.map((side) => (
        <div key={side}>
          <h3 className={styles.army}>
            <Crest banner={record.banners[side]} /> {record.banners[side].name}
          </h3>
          <SquadList units={record.battle[side].units} className={styles.row}>
            {(unit) => (
              <>
                <SquadName record={record} side={side} unit={unit} />
                <Mustered unit={unit} content={record.content} />
                {record.content && (
                  <RollButton of={record.labelOf(unit.id)} onClick={() => bookmark.set({ roll: unit.id })} />
                )}
              </>
            )}
          </SquadList>
        </div>
      ))}
      <BattleRoll record={record} bookmark={bookmark} />
    </div>
  );
}

function Mustered({ unit, content }: { readonly unit: Combatant; readonly content?: Content }): ReactElement {
  const { statistics, advances, squad } = musterOf(unit);
  const names = advances.map((advance) => (content ? advanceName(content, advance) : advance));
  return (
    <>
      <SquadRanks squad={squad} />
      <span className={styles.particulars}>
        {tellStatistics(statistics)}
        {names.length > 0 && <span className={styles.advances}>Advances: {names.join(', ')}</span>}
      </span>
    </>
  );
}
