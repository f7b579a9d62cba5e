import { formatWhole } from '@annales/engine';
import { type RomeCommand, whyNot } from '@annales/rome';
import { hasBarracks, veteransContentOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Note, Section } from '../../../frame/section';
import { Refusal } from '../../../frame/states';
import { useTable } from '../../campaign/table';
import provinceStyles from '../../province/province.module.css';
import type { ProvinceProps } from '../../resolvers/kit';
import styles from './barracks.module.css';
import { BarracksSign } from './barracks-sign';

const EFFECT = 'a private fills one gap in the emptiest squad that rests here';

export function BarracksSection({ campaign, province }: ProvinceProps): ReactElement | null {
  const { faction, inCommand, orders } = useTable();
  const isBuilt = hasBarracks(campaign, province.id);
  if (!isBuilt && !(inCommand && province.owner === faction)) return null;

  const order: RomeCommand = { type: 'BuildBarracks', data: { province: province.id } };
  const obstacle = isBuilt ? undefined : whyNot(campaign, faction, order)?.detail;
  const price = `${formatWhole(veteransContentOf(campaign.content).barracksCost)} gold`;
  return (
    <Section title="Barracks" aside={isBuilt && 'built'}>
      <div className={styles.barracks} data-built={isBuilt}>
        <BarracksSign />
        <Note>
          {isBuilt ? 'Each turn,' : 'With one, each turn'} {EFFECT}.
        </Note>
        {!isBuilt && (
          <Button
            once
            size="small"
            className={provinceStyles.buy}
            aria-label={`Build a barracks: ${price}`}
            aria-description={obstacle}
            disabled={obstacle !== undefined}
            onClick={() => orders.give(order)}
          >
            <strong>{price}</strong> <small>build now</small>
          </Button>
        )}
        {obstacle && <em>{obstacle}</em>}
      </div>
      <Refusal>{orders.refusalOf('BuildBarracks')}</Refusal>
    </Section>
  );
}
