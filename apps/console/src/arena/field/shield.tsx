import type { Team } from '@annales/arena';
import type { ReactElement } from 'react';
import { TEAM_LOOKS } from './looks';
import { DEVICE_SHARE, DEVICE_SIDE, SHIELDS } from './heraldry';

interface ShieldProps {
  readonly team: Team;
  readonly colour?: string;
  readonly size?: number;
}

const CORNER = -DEVICE_SHARE / 2;
const PLACED = `translate(${CORNER} ${CORNER}) scale(${DEVICE_SHARE / DEVICE_SIDE})`;

/** A side's token, as the field shows it. Decoration: name the side beside it. */
export function Shield({ team, colour = TEAM_LOOKS[team].colour, size = 24 }: ShieldProps): ReactElement {
  const { outline, device } = SHIELDS[team];
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="-.46 -.46 .92 .92"
      style={{ flex: 'none', verticalAlign: 'middle' }}
    >
      <path d={outline} fill={colour} stroke="var(--ink)" strokeWidth=".035" strokeLinejoin="round" />
      <path d={outline} fill="none" stroke="var(--gold)" strokeWidth=".025" transform="scale(.86)" />
      <path d={device} fill="var(--paper-light)" transform={PLACED} />
    </svg>
  );
}
