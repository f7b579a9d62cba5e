import type { Battle, Odds } from '@annales/rome';
import type { ReactElement } from 'react';
import type { Banners } from '../banners';
import { OddsBar } from './odds-bar';

interface ResultOddsProps {
  readonly battle: Battle;
  readonly odds?: Odds;
  readonly banners: Banners;
}

/** The odds as an onlooker sees them, who is on neither side. */
export function ResultOdds({ battle, odds, banners: { attacker, defender } }: ResultOddsProps): ReactElement {
  return (
    <OddsBar
      battle={battle}
      odds={odds}
      labels={{ attacker: `${attacker.name} win`, draw: 'Draw', defender: `${defender.name} win` }}
      colours={{ attacker: attacker.colour, draw: 'var(--rule)', defender: defender.colour }}
    />
  );
}
