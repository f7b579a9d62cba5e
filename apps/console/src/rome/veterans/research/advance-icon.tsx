import type { Advance } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import anvilImpact from '~icons/game-icons/anvil-impact';
import arrowFlights from '~icons/game-icons/arrow-flights';
import ballista from '~icons/game-icons/ballista';
import barbedArrow from '~icons/game-icons/barbed-arrow';
import bowString from '~icons/game-icons/bow-string';
import cartwheel from '~icons/game-icons/cartwheel';
import cavalry from '~icons/game-icons/cavalry';
import chainMail from '~icons/game-icons/chain-mail';
import compass from '~icons/game-icons/compass';
import horseshoe from '~icons/game-icons/horseshoe';
import mountedKnight from '~icons/game-icons/mounted-knight';
import rallyTheTroops from '~icons/game-icons/rally-the-troops';
import romanShield from '~icons/game-icons/roman-shield';
import ropeCoil from '~icons/game-icons/rope-coil';
import saddle from '~icons/game-icons/saddle';
import scaleMail from '~icons/game-icons/scale-mail';
import scrollQuill from '~icons/game-icons/scroll-quill';
import sprint from '~icons/game-icons/sprint';
import stonePath from '~icons/game-icons/stone-path';
import strikingArrows from '~icons/game-icons/striking-arrows';
import swordSmithing from '~icons/game-icons/sword-smithing';
import { Icon } from '../../../frame/icon';

const ICONS: Readonly<Record<string, string>> = {
  'iron-working': anvilImpact,
  drill: rallyTheTroops,
  fletching: arrowFlights,
  'horned-saddle': saddle,
  remounts: horseshoe,
  geometry: compass,
  'tempered-steel': swordSmithing,
  mail: chainMail,
  'paved-roads': stonePath,
  'open-order': sprint,
  'composite-bow': bowString,
  barding: scaleMail,
  'long-lance': mountedKnight,
  torsion: ropeCoil,
  cohorts: romanShield,
  'barbed-heads': barbedArrow,
  'massed-volleys': strikingArrows,
  wedge: cavalry,
  'wheeled-carriages': cartwheel,
  'bronze-frames': ballista,
};

/** A campaign pins its own tree, which may hold an advance that has no picture here. */
export function AdvanceIcon({ advance }: { readonly advance: Advance }): ReactElement {
  return <Icon svg={ICONS[advance.id] ?? scrollQuill} />;
}
