import { counted, formatWhole } from '@annales/engine';
import type { BattleSide } from '@annales/rome';
import { type Dispatch, type ReactElement, type SetStateAction, useCallback } from 'react';
import { Refusal } from '../../../frame/states';
import { PLAIN_BANNERS } from '../../battle/banners';
import { Crest } from '../../battle/crest';
import { type Draft, type DraftArmy, enlist } from '../draft';
import { type Fault, faultIn } from '../fault';
import { roughly } from '../typing';
import styles from './editor.module.css';
import { Field, Tick } from './fields';
import type { Kit } from './kits';
import { Roster } from './roster';
import { type AmendArmy, UnitRow } from './unit-row';

interface ArmyEditorProps {
  readonly side: BattleSide;
  readonly army: DraftArmy;
  readonly kit: Kit;
  readonly fault?: Fault;
  readonly setDraft: Dispatch<SetStateAction<Draft>>;
}

export function ArmyEditor({ side, army, kit, fault, setDraft }: ArmyEditorProps): ReactElement {
  const banner = PLAIN_BANNERS[side];
  const amend = useCallback<AmendArmy>(
    (change) => setDraft((draft) => ({ ...draft, [side]: change(draft[side]) })),
    [side, setDraft],
  );
  const listFault = faultIn(fault, 'units');
  const eaglesFault = faultIn(fault, 'lostEagles');
  return (
    <section aria-label={banner.name} className={styles.army}>
      <div className={styles.head}>
        <Crest banner={banner} />
        <h2>{banner.name}</h2>
        <p>{musterOf(army, kit)}</p>
      </div>
      <ul className={styles.units}>
        {army.units.map((unit, place) => (
          <UnitRow
            key={unit.key}
            unit={unit}
            kit={kit}
            colour={banner.colour}
            fault={faultIn(listFault, place)}
            amend={amend}
          />
        ))}
      </ul>
      {listFault?.path.length === 0 && <Refusal>{`The army ${listFault.message}`}</Refusal>}
      <div className={styles.foot}>
        <Roster banner={banner} kit={kit} onEnlist={(design) => amend((now) => enlist(now, design))} />
        {/* A fault must be mended even under rules that make nothing of its field. */}
        {(kit.hasAbilities || eaglesFault) && (
          <>
            <Field
              label="Lost eagles"
              value={army.lostEagles}
              invalid={eaglesFault !== undefined}
              onChange={(lostEagles) => amend((now) => ({ ...now, lostEagles }))}
            />
            <Tick
              label="Very high tax"
              checked={army.veryHighTax}
              onChange={(veryHighTax) => amend((now) => ({ ...now, veryHighTax }))}
            />
          </>
        )}
      </div>
      <Refusal>{eaglesFault && `Lost eagles ${eaglesFault.message}`}</Refusal>
    </section>
  );
}

function musterOf({ units }: DraftArmy, { noun, menIn }: Kit): string {
  const count = units.reduce((total, { figures }) => total + roughly(figures.count), 0);
  const men = units.reduce((total, unit) => total + roughly(unit.figures.count) * menIn(unit), 0);
  return `${counted(count, noun)} · ${formatWhole(men)} men`;
}
