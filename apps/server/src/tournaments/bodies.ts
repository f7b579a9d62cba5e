import type { NewTournament } from '@annales/client';
import { LONGEST_TURN_SECONDS, SHORTEST_TURN_SECONDS } from '../games/bodies';
import { IntegerField, NameField, ObjectField, Optional, RangeField, TextField } from '../input/fields';

export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 256;
const LONGEST_LIMIT = 1000;

export class NewTournamentBody implements NewTournament {
  @NameField('What the tournament is called') readonly name!: string;
  @TextField('Which game to play') readonly game!: string;
  @Optional() @ObjectField("The game's own options") readonly options?: Record<string, unknown>;

  @Optional()
  @IntegerField('At each board. If left out: every side of a game that has waiting rooms, or else 2.')
  readonly seats?: number;

  @Optional()
  @RangeField(FEWEST_ENTRANTS, MOST_ENTRANTS, 'It starts by itself when so many have entered')
  readonly size?: number;

  @Optional()
  @RangeField(SHORTEST_TURN_SECONDS, LONGEST_TURN_SECONDS, 'The time for each phase')
  readonly turnSeconds?: number;

  @Optional()
  @RangeField(1, LONGEST_LIMIT, 'After so many full turns, a board goes to its leader')
  readonly turnLimit?: number;
}
