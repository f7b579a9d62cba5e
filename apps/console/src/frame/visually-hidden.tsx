import { VisuallyHidden } from 'radix-ui';

/** Words for screen readers alone. */
export const Unseen = VisuallyHidden.Root;
