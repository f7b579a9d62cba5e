import { FACTIONS, UNIT_DESIGNS, type UnitDesign } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import { type Banner, bannerOf } from '../../battle/banners';
import type { Kit } from './kits';
import styles from './roster.module.css';

interface RosterProps {
  readonly banner: Banner;
  readonly kit: Kit;
  readonly onEnlist: (design: UnitDesign) => void;
}

export function Roster({ banner, kit, onEnlist }: RosterProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState('');
  const faction = FACTIONS.find(({ id }) => id === chosen);
  const designs = UNIT_DESIGNS.filter(({ type }) => faction?.roster.includes(type) ?? true);
  const { colour } = bannerOf(banner.side, faction?.id);
  const enlist = (design: UnitDesign): void => {
    onEnlist(design);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>Add a {kit.noun}</Button>
      {open && (
        <Dialog size="wide" title={`Add a ${kit.noun}`} onClose={() => setOpen(false)}>
          <div className={styles.choice}>
            <select aria-label="Roster" value={chosen} onChange={({ target }) => setChosen(target.value)}>
              <option value="">Every roster</option>
              {FACTIONS.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
            <p>{kit.hasAbilities && faction?.character}</p>
          </div>
          <div className={styles.designs}>
            {designs.map((design) => (
              <button key={design.type} type="button" onClick={() => enlist(design)}>
                <kit.Design design={design} colour={colour} hasAbilities={kit.hasAbilities} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
