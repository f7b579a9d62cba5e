import type { ReactElement, ReactNode } from 'react';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { isRival, type Lineup, PLAYER_NAMES, type Rival, withCompany, withRivals } from './seating';

const COMPANIES = [
  { value: 'alone', label: 'One' },
  { value: 'hot-seat', label: 'Hot seat' },
  { value: 'online', label: 'Online' },
  { value: 'watch', label: 'None: watch' },
] as const;

const LEVELS: readonly Rival[] = ['easy', 'normal', 'hard', 'nobody'];

const RIVAL_NOTES: Readonly<Record<Rival, string>> = {
  easy: 'Timid rivals, who spend carelessly and seldom see a blow coming.',
  normal: 'Rivals who mass their armies and pursue the goal.',
  hard: 'Rivals who study your troops and take every chance. They do not cheat.',
  random: 'Rivals who give orders by lot.',
  nobody: 'Nobody plays the other factions: they stand and defend.',
};

interface ChoiceProps {
  readonly lineup: Lineup;
  readonly onChange: (lineup: Lineup) => void;
  /** Stands between the humans and the rivals. */
  readonly children?: ReactNode;
}

export function PlayerChoices({ lineup, onChange, children }: ChoiceProps): ReactElement {
  const common = lineup.seats.every(({ player }) => !isRival(player) || player === lineup.rivals)
    ? lineup.rivals
    : undefined;
  return (
    <>
      <Section title="Humans" level={2}>
        <Segmented
          label="Humans"
          choices={COMPANIES}
          value={lineup.company}
          onChange={(company) => onChange(withCompany(lineup, company))}
        />
        {lineup.company === 'hot-seat' && (
          <Note>Choose a faction for each person. You take turns at this screen.</Note>
        )}
        {lineup.company === 'online' && (
          <Note>
            Choose a faction for each friend, and send them the link that comes next. To change your own,
            choose it, and then another.
          </Note>
        )}
      </Section>
      {children}
      <Section title="Rivals" level={2}>
        <Segmented
          label="Rivals"
          choices={LEVELS.map((value) => ({ value, label: PLAYER_NAMES[value] }))}
          value={common}
          onChange={(rivals) => onChange(withRivals(lineup, rivals))}
        />
        <Note>{common ? RIVAL_NOTES[common] : 'The rivals are set seat by seat.'}</Note>
      </Section>
    </>
  );
}
