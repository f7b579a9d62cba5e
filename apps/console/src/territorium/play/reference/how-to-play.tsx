import type { Option, Rules } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Section } from '../../../frame/section';
import { OptionIcon } from '../../map';
import { OPTION_NAMES, unitCount } from '../../phrases';
import styles from './reference.module.css';

const KEYS: readonly (readonly [string, string])[] = [
  ['N', 'Next border territory'],
  ['M, A', 'Next place to move to, or attack'],
  ['H', 'Half the army'],
  ['Enter', 'Confirm the march'],
  ['D, T, V', 'Defend, Train, Vision'],
  ['Esc', 'Step back'],
  ['R', 'Reserves to the front'],
  ['F', 'Attack, and fight to the end'],
  ['E', 'End the turn'],
  ['L', 'The board as a list'],
  ['Ctrl+Z', 'Undo'],
];

function optionsUnder(rules: Rules): readonly (readonly [Option, string])[] {
  return [
    ['move', 'Send units next door. Empty land becomes yours; a territory that you empty is given up.'],
    ['attack', 'Invade an enemy next door. At least one unit stays behind.'],
    ['defend', `Add ${rules.fortification} to your number when this territory is invaded.`],
    ['train', `Gain ${unitCount(rules.training)} at the start of your next turn. New territories do this.`],
    ['vision', `See ${rules.sight.vision} steps into the fog, and not just the usual ${rules.sight.usual}.`],
  ];
}

export function HowToPlay({ rules }: { readonly rules: Rules }): ReactElement {
  return (
    <div role="group" aria-label="The rules" tabIndex={0}>
      <p className={styles.lead}>
        Take every enemy territory. Each of yours takes one option a turn, and sees only the land near it.
      </p>
      <Section title="One option a turn">
        <dl className={styles.terms}>
          {optionsUnder(rules).map(([option, words]) => (
            <div key={option}>
              <dt>
                <OptionIcon option={option} /> {OPTION_NAMES[option]}
              </dt>
              <dd>{words}</dd>
            </div>
          ))}
        </dl>
        <p>
          Defend, Train and Vision stand until you change them, but lapse for a turn in a territory that
          marches. Units march once a turn.
        </p>
      </Section>
      <Section title="Battles">
        <p>
          In each round both sides draw a number from 0 to 99, raised by their colour, by outnumbering and by
          Defend. The lower side loses units, and more for a wider gap; a tie goes to the defender. The
          invader may retreat by winning a round, at a price of {rules.retreatPercent}% of the army.
        </p>
      </Section>
      <Section title="Keys">
        <dl className={styles.keys}>
          {KEYS.map(([key, words]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{words}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </div>
  );
}
