import type { Problem } from '@annales/client';
import { HttpStatus, Injectable, type Type } from '@nestjs/common';
import { checkDepth, MOST_BYTES, tooLarge } from '../input/limits';
import { validated } from '../input/validated';
import { Admission } from '../limits/admission';
import { Metrics } from '../monitoring/metrics';
import { problemOf } from '../problems/problem';
import type { Client } from './doorkeeper';

interface Received {
  readonly client: Client;
  readonly name: string;
  readonly input: unknown;
}

@Injectable()
export class Answering {
  constructor(
    private readonly admission: Admission,
    private readonly metrics: Metrics,
  ) {}

  /** What to acknowledge a message with. Nest acknowledges nothing that throws, so this never does. */
  async to<Message extends object, Reply>(
    { client, name, input }: Received,
    shape: Type<Message>,
    act: (message: Message) => Promise<Reply>,
  ): Promise<Reply | Problem> {
    const began = performance.now();
    let status = HttpStatus.OK as number;
    let leave: (() => void) | undefined;
    try {
      leave = this.admission.enter(client);
      checkDepth(input);
      if (Buffer.byteLength(JSON.stringify(input ?? null)) > MOST_BYTES) throw tooLarge();
      return await act(validated(shape, input));
    } catch (error) {
      const problem = problemOf(error);
      ({ status } = problem);
      return problem;
    } finally {
      leave?.();
      this.metrics.answered(name, status, began);
    }
  }
}
