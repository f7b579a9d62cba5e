import type { ReactElement } from 'react';
import { Button } from './button';

interface CloseButtonProps {
  readonly label?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function CloseButton({ label = 'Close', ...rest }: CloseButtonProps): ReactElement {
  return (
    <Button once variant="quiet" size="small" aria-label={label} {...rest}>
      <svg aria-hidden width="14" height="14" viewBox="0 0 14 14">
        <path d="M2 2l10 10M12 2L2 12" stroke="currentColor" strokeWidth="1.8" strokeLinecap="round" />
      </svg>
    </Button>
  );
}
