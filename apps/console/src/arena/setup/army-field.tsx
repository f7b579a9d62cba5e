import { BUILT_IN_MINDS } from '@annales/arena';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ChoiceField } from '../../frame/field';
import { soldiersQuery } from '../queries';
import { MIND_NAMES } from '../wording';
import { DRAFT } from './setup';

interface ArmyFieldProps {
  readonly label: string;
  readonly value: string;
  /** Leaves out the built-in classes. */
  readonly ownOnly?: boolean;
  readonly onChange: (army: string) => void;
}

const BUILT_IN = BUILT_IN_MINDS.map((mind) => ({ value: mind, label: MIND_NAMES[mind] }));

export function ArmyField({ ownOnly, ...field }: ArmyFieldProps): ReactElement {
  const { data: soldiers = [] } = useQuery(soldiersQuery);
  const choices = [
    ...(ownOnly ? [] : BUILT_IN),
    { value: DRAFT, label: 'Your draft' },
    ...soldiers.map(({ id, name, version }) => ({ value: id, label: `${name} v${version}` })),
  ];
  return <ChoiceField {...field} choices={choices} />;
}
