import { useId, type ReactElement, type ReactNode } from 'react';
import { useChart } from '../use-chart';

export function AtSea({ children }: { readonly children: ReactNode }): ReactElement {
  const id = useId();
  const { water } = useChart();
  return (
    <>
      <clipPath id={id}>
        <path d={water} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  );
}
