import type { ReactElement } from 'react';
import { CopyField } from '../../frame/copy-field';
import { mapPath } from '../paths';

interface MapLinkProps {
  readonly seed: string;
  readonly territories: number;
}

export function MapLink({ seed, territories }: MapLinkProps): ReactElement {
  const link = new URL(mapPath(seed, territories), window.location.origin).href;
  return <CopyField key={link} label="Link to this map" text={link} />;
}
