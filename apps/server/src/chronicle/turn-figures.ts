import type { TurnFigures } from '@annales/client';
import type { AnyGame, SideFigures } from '@annales/engine';
import type { Batch, Projection } from '@annales/event-store';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';

@Entity('turn_figures')
export class TurnFiguresRecord implements TurnFigures {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer') turn!: number;
  @Column('json') sides!: readonly SideFigures[];
}

export function turnFiguresOf(rules: AnyGame): Projection {
  return {
    name: 'turn-figures',
    game: rules.id,
    table: TurnFiguresRecord,
    rowsOf: (batch) => openingsIn(rules, batch),
  };
}

export function figuresAt(rules: AnyGame, version: number, state: unknown): TurnFigures {
  return { turn: rules.turn(state), version, sides: rules.figures(state) };
}

export function readTurnFigures(
  manager: EntityManager,
  streamId: string,
  through: number,
): Promise<TurnFigures[]> {
  return manager.query(
    'SELECT turn, version, sides FROM turn_figures WHERE stream_id = $1 AND version <= $2 ORDER BY version',
    [streamId, through],
  );
}

/** A turn is taken as the command that opened it left it, and one command may open many. */
function openingsIn(rules: AnyGame, { before, commands }: Batch): TurnFigures[] {
  let reached = before === undefined ? 0 : rules.turn(before);
  return commands.flatMap((moments) => {
    const lastOfTurn = new Map(moments.map((moment) => [rules.turn(moment.after), moment]));
    const opened = [...lastOfTurn].filter(([turn]) => turn > reached);
    reached = opened.at(-1)?.[0] ?? reached;
    return opened.map(([, { event, after }]) => figuresAt(rules, event.version, after));
  });
}
