import { fieldFrom, type Settings, USUAL_SETTINGS } from '@annales/arena';
import { memo, type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { FieldCanvas } from '../field/canvas/field-canvas';
import { TEAM_LOOKS } from '../field/looks';
import { groundOf, paradeOf, type Remains } from '../field/scene';
import { settingsOf, type Setup } from '../setup/setup';

const colourOf = ({ team }: Remains): string => TEAM_LOOKS[team].colour;

/** The very field on which the form's battle will be fought. While the form is faulty, its last sound one. */
export function Preview({ setup, seed }: { readonly setup: Setup; readonly seed: string }): ReactElement {
  const asked = settingsOf(setup);
  const [sound, setSound] = useState(USUAL_SETTINGS);
  if (asked.ok && JSON.stringify(asked.value) !== JSON.stringify(sound)) setSound(asked.value);
  return <Parade settings={useDeferredValue(sound)} seed={seed} />;
}

const Parade = memo(function Parade({ settings, seed }: { settings: Settings; seed: string }): ReactElement {
  const field = useMemo(() => fieldFrom(seed, settings), [settings, seed]);
  const ground = useMemo(() => groundOf(field), [field]);
  return <FieldCanvas ground={ground} scene={paradeOf(field)} colourOf={colourOf} stepMs={0} />;
});
