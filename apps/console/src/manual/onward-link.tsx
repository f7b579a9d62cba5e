import type { ReactElement } from 'react';
import { Link, type LinkProps, useLocation } from 'react-router';

/** Takes the way back along, as the reader goes from page to page. */
export function OnwardLink(props: LinkProps): ReactElement {
  const { state } = useLocation() as { state: unknown };
  return <Link {...props} state={state} />;
}
