import type { Situation } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Emblem } from '../map';
import styles from './desk.module.css';

/** All that the map shows, in words. */
export function BoardList({ situation }: { readonly situation: Situation }): ReactElement {
  const { board, geography, position } = situation;
  const unowned = geography.areas.filter(({ id, centre }) => centre && !(id in position.centres));
  const listsOf = (power: string): [string, string[]][] => {
    const placesOf = (kind: string): string[] =>
      situation
        .unitsOf(power)
        .filter((unit) => unit.kind === kind)
        .map(({ at }) => geography.nameOf(at));
    const dislodged = position.dislodged.filter((unit) => unit.power === power);
    return [
      ['Centres', situation.centresOf(power).map(({ name }) => name)],
      ['Armies', placesOf('army')],
      ['Fleets', placesOf('fleet')],
      ['Dislodged', dislodged.map(({ at }) => geography.nameOf(at))],
    ];
  };
  return (
    <>
      {board.powers.map(({ id, name }) => {
        const lists = listsOf(id).filter(([, places]) => places.length > 0);
        return (
          <Section key={id} title={name} level={2} aside={<Emblem side={id} size={22} />}>
            {lists.length === 0 ? (
              <Note>Nothing on the board.</Note>
            ) : (
              <dl className={styles.holdings}>
                {lists.map(([term, places]) => (
                  <div key={term}>
                    <dt>{term}</dt>
                    <dd>{places.toSorted().join(', ')}</dd>
                  </div>
                ))}
              </dl>
            )}
          </Section>
        );
      })}
      {unowned.length > 0 && (
        <Section title="Unowned centres" level={2}>
          <Note>{unowned.map(({ name }) => name).join(', ')}</Note>
        </Section>
      )}
    </>
  );
}
