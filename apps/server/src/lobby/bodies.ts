import type { SeatClaim } from '@annales/client';
import { ObjectField, Optional, TextField } from '../input/fields';

export class InvitationBody {
  @Optional() @TextField('As given to the host. A public game needs none.') readonly invitation?: string;
}

export class TakeSeatBody extends InvitationBody implements SeatClaim {
  @Optional() @TextField('The first open seat, if left out') readonly side?: string;
}

export class GiveSeatBody {
  @TextField('`open`, the name of a computer player, or before the start `me`') readonly player!: string;
}

export class WaitingRoomBody {
  @TextField('Which game to play') readonly game!: string;
  @Optional()
  @ObjectField("The game's own options. A room gathers only those who ask for the same.")
  readonly options?: Record<string, unknown>;
}
