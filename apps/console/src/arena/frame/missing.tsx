import { ProblemError } from '@annales/client';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Empty, Failure } from '../../frame/states';
import { BATTLES_PATH } from '../paths';
import { Leaf } from './leaf';

interface MissingProps {
  readonly noun: 'battle' | 'series';
  readonly error: Error;
  readonly onRetry: () => void;
}

const NOT_TO_BE_HAD = [400, 403, 404];

/** Why a battle or a series did not open. */
export function Missing({ noun, error, onRetry }: MissingProps): ReactElement {
  const isGone = error instanceof ProblemError && NOT_TO_BE_HAD.includes(error.status);
  return (
    <Leaf title={`The ${noun} did not open`}>
      {isGone ? (
        <Empty>
          There is no {noun} of yours at this address.
          <ButtonLink to={BATTLES_PATH}>Your battles</ButtonLink>
        </Empty>
      ) : (
        <Failure error={error} onRetry={onRetry} />
      )}
    </Leaf>
  );
}
