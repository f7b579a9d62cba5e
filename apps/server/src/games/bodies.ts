import type { NewGame, SeatRequest, TableSettings } from '@annales/client';
import {
  DigitsField,
  ListField,
  NameField,
  Nullable,
  ObjectField,
  Optional,
  RangeField,
  SwitchField,
  TextField,
} from '../input/fields';
import { MOST_EVENTS, USUAL_EVENTS } from './read-events';

export const SHORTEST_TURN_SECONDS = 60;
export const LONGEST_TURN_SECONDS = 14 * 86_400;

class SeatBody implements SeatRequest {
  @Optional() @TextField('Dealt, if left out') readonly side?: string;
  @TextField('`me`, `open`, or the name of a computer player') readonly player!: string;
}

export class NamedSeatBody implements Required<SeatRequest> {
  @TextField("One of the game's seated sides") readonly side!: string;
  @TextField('`me`, `open`, or the name of a computer player') readonly player!: string;
}

export class SeatingBody {
  @ListField(NamedSeatBody, 'Every side, once') readonly seats!: NamedSeatBody[];
}

export class SettingsBody implements Partial<TableSettings> {
  @Optional() @Nullable() @NameField('What the game is called') readonly name?: string | null;
  @Optional()
  @SwitchField('List it in the lobby, and let anyone take an open seat')
  readonly public?: boolean;
  @Optional() @SwitchField('Let whoever could take a seat watch instead') readonly spectators?: boolean;
  @Optional()
  @Nullable()
  @RangeField(SHORTEST_TURN_SECONDS, LONGEST_TURN_SECONDS, 'The time for each phase; null for no clock')
  readonly turnSeconds?: number | null;
}

export class NewGameBody extends SettingsBody implements NewGame {
  @TextField('Which game to play') readonly game!: string;
  @ListField(SeatBody, 'In the order of play') readonly seats!: SeatBody[];
  @Optional() @ObjectField("The game's own options") readonly options?: Record<string, unknown>;
}

export class ViewerQuery {
  @Optional()
  @TextField('See only what this side could: one of yours, or any once the game is over')
  readonly as?: string;
}

export class EventsQuery extends ViewerQuery {
  @Optional()
  @DigitsField(0, Number.MAX_SAFE_INTEGER, 'The last version that you have; 0 if left out')
  readonly after?: string;

  @Optional()
  @DigitsField(1, MOST_EVENTS, `The most events to return; ${USUAL_EVENTS} if left out`)
  readonly limit?: string;

  @Optional()
  @TextField('Event types to leave out, with commas between them')
  readonly except?: string;
}
