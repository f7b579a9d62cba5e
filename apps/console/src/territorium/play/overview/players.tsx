import { type Colour, colourName } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Section } from '../../../frame/section';
import { holderOf } from '../../../online/wording';
import { ColourEmblem } from '../../map';
import { bonusOf, territoryCount, unitCount } from '../../phrases';
import { useTable } from '../table';
import styles from './overview.module.css';

export function Players(): ReactElement {
  const { game, view, side, survey } = useTable();

  function standingOf(colour: Colour): string {
    if (view.eliminated.includes(colour)) return 'Eliminated';
    const { territories, units } = survey.strengthOf(colour);
    const isExact = side ? colour === side : colour in view.lands;
    const figures = `${territoryCount(territories)}, ${unitCount(units)}`;
    if (isExact) return figures;
    return territories === 0 ? 'Hidden in the fog' : `Seen: ${figures}`;
  }

  return (
    <Section title="Players">
      <ol className={styles.players}>
        {view.seats.map((colour) => {
          const seat = game.seats.find((each) => each.side === colour);
          return (
            <li key={colour} data-out={view.eliminated.includes(colour) || undefined}>
              <ColourEmblem side={colour} size={26} />
              <div>
                <span>
                  <strong>{colourName(colour)}</strong>
                  {seat && ` · ${seat.mine && colour === side ? 'You' : holderOf(seat)}`}
                </span>
                <span>{standingOf(colour)}</span>
                <small>{bonusOf(view.rules, colour)}</small>
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
