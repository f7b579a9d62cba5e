import { pathOf, unpackLine } from '@annales/atlas';
import { useId, type ReactElement, type ReactNode } from 'react';
import { BOARD } from '../board';

const { width, height, coasts } = BOARD.plate;

/** Under the even-odd rule, this turns any shape that follows it inside out. */
export const WHOLE_PLATE = `M0 0H${width}V${height}H0Z`;

const WATER = WHOLE_PLATE + pathOf(coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line))));

export function AtSea({ children }: { readonly children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={WATER} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  );
}
