import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiSecurity } from '@nestjs/swagger';
import type { Request } from 'express';
import { Tokens, type User } from './tokens';

type SignedRequest = Request & { user?: User };

const PUBLIC = Symbol('public');

/** Every other route needs a token. */
export function Public(): MethodDecorator {
  return applyDecorators(SetMetadata(PUBLIC, true), ApiSecurity({}));
}

export const Caller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<SignedRequest>().user,
);

@Injectable()
export class SignInGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: Tokens,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // A socket signs in once, as it connects.
    if (context.getType() !== 'http' || this.reflector.get<boolean>(PUBLIC, context.getHandler()))
      return true;
    const request = context.switchToHttp().getRequest<SignedRequest>();
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    request.user = await this.tokens.ownerOf(token);
    return true;
  }
}
