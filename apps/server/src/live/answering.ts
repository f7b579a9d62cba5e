import type { Problem } from '@annales/client';
import { Injectable, type Type } from '@nestjs/common';
import { checkDepth, MOST_BYTES, tooLarge } from '../input/limits';
import { validated } from '../input/validated';
import { Admission } from '../limits/admission';
import { problemOf } from '../problems/problem';
import type { Client } from './doorkeeper';

@Injectable()
export class Answering {
  constructor(private readonly admission: Admission) {}

  /** What to acknowledge a message with. Nest acknowledges nothing that throws, so this never does. */
  async to<Message extends object, Reply>(
    client: Client,
    shape: Type<Message>,
    input: unknown,
    act: (message: Message) => Promise<Reply>,
  ): Promise<Reply | Problem> {
    let leave: (() => void) | undefined;
    try {
      leave = this.admission.enter(client);
      checkDepth(input);
      if (Buffer.byteLength(JSON.stringify(input ?? null)) > MOST_BYTES) throw tooLarge();
      return await act(validated(shape, input));
    } catch (error) {
      return problemOf(error);
    } finally {
      leave?.();
    }
  }
}
