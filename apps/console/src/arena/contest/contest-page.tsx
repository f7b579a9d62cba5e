import { BOUT_ALLOWANCE } from '@annales/arena';
import type { Contest, ContestTerms } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Section } from '../../frame/section';
import { Loaded, Refusal } from '../../frame/states';
import { Columns, Leaf } from '../frame/leaf';
import { contestQuery } from '../queries';
import { tellSettings } from '../wording';
import styles from './contest.module.css';
import { Entry } from './entry';
import { EntryForm } from './entry-form';
import { Ladder, Winners } from './ladder';

const MILLION = 1_000_000;

export function ContestPage(): ReactElement {
  const contest = useQuery(contestQuery);
  return (
    <Leaf title="The contest" subtitle="Beat Smart, and your name goes on the wall" size="wide">
      {contest.data && <Refusal>{contest.error?.message}</Refusal>}
      <Loaded query={contest}>{(loaded) => <Lists contest={loaded} />}</Loaded>
    </Leaf>
  );
}

function Lists({ contest }: { readonly contest: Contest }): ReactElement {
  const { terms, waiting, entries, ladder, winners } = contest;
  return (
    <Columns>
      <div>
        <Section title="The rules" level={2}>
          <Rules terms={terms} />
        </Section>
        <Section
          title="Enter"
          level={2}
          aside={`${waiting} of ${terms.mostWaiting} places in the queue taken`}
        >
          <EntryForm />
        </Section>
      </div>
      <div>
        {entries.length > 0 && (
          <Section title="Your entries" level={2}>
            <ul className={styles.entries}>
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} terms={terms} />
              ))}
            </ul>
          </Section>
        )}
        <Section title="Winners" level={2}>
          <Winners winners={winners} />
        </Section>
        <Section title="The ladder" level={2}>
          <Ladder ladder={ladder} />
        </Section>
      </div>
    </Columns>
  );
}

function Rules({ terms }: { readonly terms: ContestTerms }): ReactElement {
  return (
    <ol className={styles.rules}>
      <li>
        Your class fights Smart {terms.battles} times, taking each layout from both sides. The field is{' '}
        {tellSettings(terms.settings)}.
      </li>
      <li>
        To win, it must take more than half of those battles, and use at most {terms.mostStepRatio} times
        Smart’s steps for a turn. The interpreter counts the steps, so a busy server makes no difference.
      </li>
      <li>
        Win or lose, it then finds its place on the ladder, in bouts of {terms.challengeBattles} battles
        against other entries.
      </li>
      <li>
        A class that spends over {formatWhole((terms.battles * BOUT_ALLOWANCE.steps) / MILLION)} million steps
        on Smart, or is too slow to finish a battle, concedes the battles that are left.
      </li>
      <li>Everyone sees its name, and yours. Nobody sees its code.</li>
    </ol>
  );
}
