import type { HouseRules } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { ChoiceField, Tick } from '../../frame/field';
import { FieldRow } from '../../frame/form';
import { DAY, HOUR, MINUTE, spanOf } from '../../online/durations';

export const USUAL_RULES: HouseRules = {
  missedTurns: 'disorder',
  missingDisbands: 'random',
  retreatSeconds: null,
  winterSeconds: null,
};

const SPANS = [MINUTE, 3 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 12 * HOUR, DAY].map((seconds) => ({
  value: String(seconds),
  label: spanOf(seconds),
}));

interface HouseRuleFieldsProps {
  readonly rules: HouseRules;
  readonly hasClock: boolean;
  readonly onChange: (rules: HouseRules) => void;
}

export function HouseRuleFields({ rules, hasClock, onChange }: HouseRuleFieldsProps): ReactElement {
  const spanField = (
    label: string,
    name: 'retreatSeconds' | 'winterSeconds',
    usual: string,
  ): ReactElement => (
    <ChoiceField
      label={label}
      value={String(rules[name] ?? '')}
      choices={[{ value: '', label: usual }, ...SPANS]}
      onChange={(seconds) => onChange({ ...rules, [name]: seconds ? Number(seconds) : null })}
    />
  );
  return (
    <>
      {hasClock && (
        <>
          <FieldRow>
            {spanField('Time for retreats', 'retreatSeconds', 'A sixth of a turn')}
            {spanField('Time for winter', 'winterSeconds', 'A tenth of a turn')}
          </FieldRow>
          <Tick
            label="Forgive missed turns"
            note="Otherwise a power that lets a turn go by falls into civil disorder."
            checked={rules.missedTurns === 'forgiven'}
            onChange={(on) => onChange({ ...rules, missedTurns: on ? 'forgiven' : 'disorder' })}
          />
        </>
      )}
      <Tick
        label="Disband the farthest units"
        note="When a power disbands too few. Otherwise they go by lot."
        checked={rules.missingDisbands === 'distance'}
        onChange={(on) => onChange({ ...rules, missingDisbands: on ? 'distance' : 'random' })}
      />
    </>
  );
}
