import {
  levyOf,
  optionInForce,
  type OwnLand,
  type Rules,
  sightOf,
  type StandingOption,
} from '@annales/territorium';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Note } from '../../../frame/section';
import { Refusal } from '../../../frame/states';
import { Hint } from '../../../play/hint';
import { ColourEmblem, OptionIcon, type Route } from '../../map';
import { OPTION_NAMES, unitCount } from '../../phrases';
import { useTable } from '../table';
import { useLetter } from '../use-letter';
import styles from './orders.module.css';
import type { Ordering } from './use-ordering';
import { targetsOf, useTargetKeys } from './use-target-keys';

const STANDING: readonly StandingOption[] = ['defend', 'train', 'vision'];

interface OptionsProps {
  readonly id: string;
  readonly land: OwnLand;
  readonly ordering: Ordering;
}

/** The five options of a territory that has yet to take one. */
export function Options(props: OptionsProps): ReactElement {
  const { orders } = useTable();
  useTargetKeys(props.ordering);
  return (
    <>
      <Targets kind="move" {...props} />
      <Targets kind="attack" {...props} />
      <div className={styles.standing}>
        {STANDING.map((option) => (
          <Standing key={option} option={option} {...props} />
        ))}
      </div>
      <Refusal>{orders.refusalOf('SetOption')}</Refusal>
      {props.ordering.targets.size > 0 && (
        <Hint name="war-march">
          Choose a lit neighbour on the map, and again to go. A territory takes one option a turn: if it
          marches, it does not train.
        </Hint>
      )}
    </>
  );
}

function Targets({
  kind,
  id,
  land,
  ordering,
}: OptionsProps & { readonly kind: Route['kind'] }): ReactElement {
  const { survey } = useTable();
  const targets = targetsOf(ordering, kind);

  function obstacle(): string {
    const hasNeighbour = survey.neighboursOf(id).some((next) => survey.kindOfMarch(next) === kind);
    if (!hasNeighbour) return kind === 'attack' ? 'No enemy is next to it.' : 'Enemies are on every side.';
    return land.ready === 0 ? 'Its units have only just arrived.' : 'One unit must stay behind.';
  }

  return (
    <div role="group" aria-label={OPTION_NAMES[kind]} className={styles.targets}>
      <span className={styles.name}>
        <OptionIcon option={kind} /> {OPTION_NAMES[kind]}
      </span>
      <div>
        {targets.length === 0 && <Note>{obstacle()}</Note>}
        {targets.map((target) => {
          const there = survey.landAt(target);
          return (
            <Button key={target} size="small" className={styles.target} onClick={() => ordering.aim(target)}>
              {there.kind !== 'unknown' && there.owner && <ColourEmblem side={there.owner} size={16} />}
              {survey.nameOf(target)}{' '}
              <small>{there.kind !== 'unknown' && there.owner ? there.units : 'empty'}</small>
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function gainOf(rules: Rules, land: OwnLand, option: StandingOption): string {
  switch (option) {
    case 'defend':
      return `+${rules.fortification + rules.bonuses[land.owner].fortification} if invaded`;
    case 'train':
      return `+${unitCount(levyOf(rules, land))} next turn`;
    case 'vision':
      return `Sees ${sightOf(rules, { ...land, taken: option })} steps`;
  }
}

function Standing({
  option,
  id,
  land,
  ordering,
}: OptionsProps & { readonly option: StandingOption }): ReactElement {
  const { view } = useTable();
  const isInForce = optionInForce(land) === option;
  // Choosing it again would spend the territory's turn, and gain nothing.
  const take = isInForce ? undefined : (): void => ordering.setOption(id, option);
  const key = option.charAt(0);
  useLetter(key, take);
  return (
    <button type="button" aria-pressed={isInForce} aria-keyshortcuts={key.toUpperCase()} onClick={take}>
      <span className={styles.name}>
        <OptionIcon option={option} /> {OPTION_NAMES[option]}
      </span>{' '}
      <small>{gainOf(view.rules, land, option)}</small>
    </button>
  );
}
