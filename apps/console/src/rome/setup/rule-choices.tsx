import { capitalised } from '@annales/engine';
import {
  basicGoalsIn,
  GOALS,
  goalTitle,
  RESOLVER_NAMES,
  RESOLVERS,
  type RomeOptions,
  START_NAMES,
  type StartName,
} from '@annales/rome';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { GOAL_DEMANDS } from '../goal/demands';
import { kitOf } from '../resolvers/kit-of';

export type Rules = RomeOptions;

export const USUAL_RULES: Rules = { start: START_NAMES[0], resolver: RESOLVER_NAMES[0], goal: 'drawn' };

const START_NOTES: Readonly<Record<StartName, string>> = {
  historical: 'Every faction in its homeland, with independent lands between.',
  dealt: 'The whole map is dealt among the chosen factions, who open equal.',
};

function goalNote(goal: Rules['goal']): string {
  if (goal === 'drawn') return `One of the ${GOALS.length} goals, the same for every faction.`;
  return basicGoalsIn(goal)
    .map((basic) => `${goalTitle({ goal: basic })}: ${GOAL_DEMANDS[basic]}.`)
    .join(' ');
}

interface RuleChoicesProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function RuleChoices({ rules, onChange }: RuleChoicesProps): ReactElement {
  const kit = kitOf(rules);
  return (
    <>
      <Section title="Start" level={2}>
        <Segmented
          label="Start"
          choices={START_NAMES.map((value) => ({ value, label: capitalised(value) }))}
          value={rules.start}
          onChange={(start) => onChange({ ...rules, start })}
        />
        <Note>{START_NOTES[rules.start]}</Note>
      </Section>
      <Section title="Battles" level={2}>
        <Segmented
          label="Battle resolver"
          choices={RESOLVER_NAMES.map((value) => ({ value, label: RESOLVERS[value].name }))}
          value={rules.resolver}
          onChange={(resolver) => onChange({ ...rules, resolver })}
        />
        <Note>{RESOLVERS[rules.resolver].description}</Note>
        {kit.Sample && <kit.Sample />}
      </Section>
      <Section title="Goal" level={2}>
        <select
          aria-label="Goal"
          value={GOALS.findIndex((goal) => goal === rules.goal)}
          onChange={({ target }) => onChange({ ...rules, goal: GOALS[Number(target.value)] ?? 'drawn' })}
        >
          <option value={-1}>Drawn by lot</option>
          {GOALS.map((goal, index) => (
            <option key={index} value={index}>
              {goalTitle(goal)}
            </option>
          ))}
        </select>
        <Note>{goalNote(rules.goal)}</Note>
      </Section>
    </>
  );
}
