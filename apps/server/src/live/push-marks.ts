import { Injectable } from '@nestjs/common';

export interface PushMark {
  version: number;
  revision: number;
}

/** How far the sockets of this node have been told of each game that they watch. */
@Injectable()
export class PushMarks extends Map<string, PushMark> {}
