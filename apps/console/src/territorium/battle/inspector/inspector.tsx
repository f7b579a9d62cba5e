import { Geography, type WarView } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Disclosure } from '../../../inspector/disclosure';
import { OutcomeGroup } from '../../../inspector/outcome';
import { Proclamation } from '../../../inspector/proclamation';
import { RawEvents } from '../../../inspector/raw-events';
import { Section } from '../../../inspector/section';
import { StrengthChart } from '../../../inspector/strength-chart';
import { Army, ROLES } from '../army';
import { type BattleRecord, strengthLeft } from '../record';
import { Verdict } from '../verdict';
import { bannerOf } from './banner';
import { Likelihood } from './likelihood';
import { placeOf, Rounds } from './rounds';

interface InspectorProps {
  readonly war: WarView;
  readonly record: BattleRecord;
}

export function Inspector({ war: { map, rules }, record }: InspectorProps): ReactElement {
  const geography = Geography.of(map);
  const { battle, rounds, ending, events } = record;
  const left = strengthLeft(record);
  const course = [battle, ...rounds.map(({ data }) => data)].with(-1, { ...battle, ...left });
  return (
    <>
      <OutcomeGroup>
        {ending ? (
          <Verdict ending={ending} geography={geography} />
        ) : (
          <Proclamation title="Still being fought">
            The invader has yet to fight on, or to retreat.
          </Proclamation>
        )}
        <Likelihood rules={rules} record={record} />
        {ROLES.map((part) => (
          <Army key={part} geography={geography} battle={battle} left={left} part={part} />
        ))}
      </OutcomeGroup>
      {rounds.length > 0 && (
        <>
          <Section title="Strength of the armies">
            <StrengthChart
              strengths={course.map(({ invaders, defenders }) => ({
                attacker: invaders,
                defender: defenders,
              }))}
              banners={{ attacker: bannerOf(battle.invader), defender: bannerOf(battle.defender) }}
              troops="Units"
              step="round"
            />
          </Section>
          <Section title="Every roll">
            <Rounds rules={rules} record={record} />
          </Section>
        </>
      )}
      <Section title="As it was logged">
        <Disclosure summary="Raw events">
          <RawEvents events={events} placeOf={placeOf} />
        </Disclosure>
      </Section>
    </>
  );
}
