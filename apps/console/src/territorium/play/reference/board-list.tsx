import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import rows from '../../../frame/rows.module.css';
import { Note, Section } from '../../../frame/section';
import { territoryCount } from '../../phrases';
import { useTable } from '../table';
import { factsOf } from '../territory/facts';

/** All that the map shows, in words. */
export function BoardList({ onSelect }: { readonly onSelect: (territory: string) => void }): ReactElement {
  const { side, survey } = useTable();
  const known = survey.ids
    .filter((id) => survey.landAt(id).kind !== 'unknown')
    .sort((one, other) => survey.nameOf(one).localeCompare(survey.nameOf(other)));
  const groups: readonly (readonly [string, string[]])[] = [
    [side ? 'Your territories' : 'Held', known.filter((id) => survey.ownAt(id))],
    ['Enemies', known.filter((id) => !survey.ownAt(id) && survey.ownerOf(id))],
    ['Empty land', known.filter((id) => !survey.ownerOf(id))],
  ];
  const unseen = survey.ids.length - known.length;

  return (
    <>
      {groups
        .filter(([, ids]) => ids.length > 0)
        .map(([title, ids]) => (
          <Section key={title} title={title}>
            <ul>
              {ids.map((id) => (
                <Row key={id} id={id} onSelect={() => onSelect(id)} />
              ))}
            </ul>
          </Section>
        ))}
      {unseen > 0 && (
        <Section title="In the fog">
          <Note>{territoryCount(unseen)}, never seen.</Note>
        </Section>
      )}
    </>
  );
}

function Row({ id, onSelect }: { readonly id: string; readonly onSelect: () => void }): ReactElement {
  const { survey } = useTable();
  const name = survey.nameOf(id);
  const neighbours = survey.neighboursOf(id).map((next) => survey.nameOf(next));
  return (
    <li className={rows.row}>
      <div className={rows.words}>
        <span className={rows.name}>{name}</span>
        <span>{factsOf(survey.landAt(id))}</span>
        <small>Borders {neighbours.join(', ')}</small>
      </div>
      <Button size="small" aria-label={`Select ${name}`} onClick={onSelect}>
        Select
      </Button>
    </li>
  );
}
