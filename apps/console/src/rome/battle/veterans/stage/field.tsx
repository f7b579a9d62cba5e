import { BATTLE_SIDES, type BattleSide } from '@annales/rome';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, useRef } from 'react';
import type { RecordProps } from '../../presentation';
import type { BattleRecord } from '../../record';
import ground from '../../screen/ground.module.css';
import { Landscape } from '../../screen/landscape';
import { Blows } from './blows';
import styles from './field.module.css';
import type { Scene } from './scenes';
import { SquadBlock } from './squad-block';
import { usePosts } from './use-posts';

/** Past this many squads a side, a soldier is a mere spot of colour. */
const MOST_AS_FIGURES = 36;

function mostSquads({ battle }: BattleRecord): number {
  return Math.max(battle.attacker.units.length, battle.defender.units.length);
}

/** Both armies are drawn to one scale. */
function scaleOf(squads: number): string {
  if (squads <= 3) return 'band';
  if (squads <= 8) return 'army';
  if (squads <= 18) return 'host';
  if (squads <= MOST_AS_FIGURES) return 'great-host';
  return squads <= 140 ? 'horde' : 'multitude';
}

interface FieldProps extends RecordProps {
  readonly scene: Scene;
}

/** Every squad keeps its post from first to last, so that the eye can follow it. */
export function Field({ record, scene }: FieldProps): ReactElement {
  const field = useRef<HTMLDivElement>(null);
  const posts = usePosts(field);
  return (
    <div ref={field} className={clsx(ground.turf, styles.field)} data-scale={scaleOf(mostSquads(record))}>
      <Landscape />
      <Blows key={scene.heading} bouts={scene.bouts} posts={posts} banners={record.banners} />
      {BATTLE_SIDES.map((side) => (
        <Host key={side} record={record} scene={scene} side={side} />
      ))}
    </div>
  );
}

function Host({ record, scene, side }: FieldProps & { readonly side: BattleSide }): ReactElement {
  const { name, colour } = record.banners[side];
  const closing = new Set(
    scene.kind === 'clash' ? scene.bouts.flatMap(({ striker, target }) => [striker, target]) : [],
  );
  return (
    <ul
      aria-label={name}
      className={styles.host}
      data-side={side}
      style={{ '--colour': colour } as CSSProperties}
    >
      {record.battle[side].units.map((unit) => (
        <SquadBlock
          key={unit.id}
          unit={unit}
          label={record.labelOf(unit.id)}
          before={scene.before.get(unit.id)}
          squad={scene.squads.get(unit.id)}
          closing={closing.has(unit.id)}
          bare={mostSquads(record) > MOST_AS_FIGURES}
        />
      ))}
    </ul>
  );
}
