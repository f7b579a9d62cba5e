import { kindOf, type Remark } from '@annales/arena';
import { type ReactElement, useId, useMemo } from 'react';
import { CloseButton } from '../../../frame/close-button';
import { Meter } from '../../../frame/meter';
import { Section } from '../../../frame/section';
import { AttributeList } from '../attribute-list';
import type { Cast, Member } from '../looks';
import type { Playback } from '../playback/use-playback';
import type { Reel } from '../reel';
import { fullHealthOf, placeOf } from '../scene';
import { Shield } from '../shield';
import { Diary } from './diary';
import { DiaryPages } from './diary-pages';
import styles from './soldier.module.css';

interface SoldierInspectorProps {
  readonly reel: Reel;
  readonly cast: Cast;
  readonly soldier: Member;
  readonly remarks: readonly Remark[];
  readonly playback: Playback;
  readonly onClose: () => void;
}

export function SoldierInspector(props: SoldierInspectorProps): ReactElement {
  const { reel, cast, soldier, remarks, playback, onClose } = props;
  const { id, team, name, colour, note } = soldier;
  const headingId = useId();
  const diary = useMemo(() => new Diary(reel, cast, id, remarks), [reel, cast, id, remarks]);
  const state = reel.stateAt(playback.round);
  const health = state.health[id] ?? 0;
  const full = fullHealthOf(state, id);
  const { row, col } = placeOf(state.field, state.squares[id]);
  const army = kindOf(state, id);

  return (
    <section aria-labelledby={headingId} className={styles.inspector}>
      <div className={styles.head}>
        <Shield team={team} colour={colour} size={42} />
        <div>
          <h2 id={headingId}>{name}</h2>
          <p>
            <bdi>{cast.sides[team].name}</bdi> · row {row}, column {col}
          </p>
        </div>
        <CloseButton label={`Close the ${cast.noun}`} onClick={onClose} />
      </div>
      {note && <p>{note}</p>}
      <p className={styles.health}>
        <Meter share={health / full} colour="var(--gain)" />
        {health > 0 ? `Health ${health} of ${full}` : `Fell in round ${diary.roundOfFall ?? 0}`}
      </p>
      {army && <AttributeList attributes={army.attributes} />}
      <Section title="Round by round">
        <DiaryPages key={id} diary={diary} round={playback.round} onRound={playback.goTo} />
      </Section>
    </section>
  );
}
