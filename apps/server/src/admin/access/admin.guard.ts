import { EventStore } from '@annales/event-store';
import {
  applyDecorators,
  type CanActivate,
  Controller,
  type ExecutionContext,
  HttpStatus,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { bearerOf, OwnGuard } from '../../accounts/sign-in.guard';
import { Tokens } from '../../accounts/tokens';
import { ProblemError } from '../../problems/problem';
import { isAdminSecret } from './admin-secret';

@Injectable()
class AdminGuard implements CanActivate {
  constructor(
    private readonly store: EventStore,
    private readonly tokens: Tokens,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const bearer = bearerOf(context.switchToHttp().getRequest<Request>());
    if (bearer !== undefined && (await isAdminSecret(this.store.manager, bearer))) return true;
    if (await this.isPlayer(bearer)) {
      const detail = "This route takes the admin secret, not a player's token.";
      throw new ProblemError(HttpStatus.FORBIDDEN, 'admin-only', detail);
    }
    const detail =
      'Give the admin secret that the server printed at its first start. "annales serve --new-admin-secret" replaces a lost one.';
    throw new ProblemError(HttpStatus.UNAUTHORIZED, 'not-signed-in', detail);
  }

  private async isPlayer(token: string | undefined): Promise<boolean> {
    try {
      await this.tokens.ownerOf(token);
      return true;
    } catch (error) {
      if (error instanceof ProblemError) return false;
      throw error;
    }
  }
}

/** Its routes lie under /api/admin, and take the admin secret as their bearer token. */
export function AdminController(path: string): ClassDecorator {
  const tag = ApiTags('Admin: the bearer token is the admin secret');
  return applyDecorators(Controller(`api/admin/${path}`), OwnGuard(), UseGuards(AdminGuard), tag);
}
