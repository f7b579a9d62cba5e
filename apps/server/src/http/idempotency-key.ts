import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Request } from 'express';
import { malformed } from '../problems/problem';

const HEADER = 'Idempotency-Key';
const MOST_CHARACTERS = 255;

const documentHeader: ParameterDecorator = (target, method = '') => {
  const description = 'Sent again within a day, it gets the first reply and creates nothing. Use a new UUID.';
  const descriptor = Object.getOwnPropertyDescriptor(target, method) ?? {};
  ApiHeader({ name: HEADER, required: false, description })(target, method, descriptor);
};

export const IdempotencyKey = createParamDecorator(
  (_data: unknown, context: ExecutionContext): string | undefined => {
    const key = context.switchToHttp().getRequest<Request>().get(HEADER);
    if (key === undefined || (key.length > 0 && key.length <= MOST_CHARACTERS)) return key;
    throw malformed(`${HEADER} must be from 1 to ${MOST_CHARACTERS} characters.`);
  },
  [documentHeader],
);
