import type { Battle, Odds } from '@annales/rome';
import type { ReactElement } from 'react';
import { OddsBar } from '../../../inspector/odds-bar';
import type { Banners } from '../banners';
import { prospectsOf } from './prospects';

interface ResultOddsProps {
  readonly battle: Battle;
  readonly odds?: Odds;
  readonly banners: Banners;
}

/** The odds as an onlooker sees them, who is on neither side. */
export function ResultOdds({ battle, odds, banners: { attacker, defender } }: ResultOddsProps): ReactElement {
  const labels = { attacker: `${attacker.name} win`, draw: 'Draw', defender: `${defender.name} win` };
  const colours = { attacker: attacker.colour, draw: 'var(--rule)', defender: defender.colour };
  return <OddsBar prospects={prospectsOf(battle, odds, labels, colours)} />;
}
