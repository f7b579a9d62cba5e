import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccountsController } from './accounts.controller';
import { AdmitGuestHandler } from './admit-guest';
import { ChangePasswordHandler } from './change-password';
import { CreateTokenHandler } from './create-token';
import { DeleteUserHandler } from './delete-user';
import { ListTokensHandler } from './list-tokens';
import { Logins } from './logins';
import { OpenSessionHandler } from './open-session';
import { RegisterHandler } from './register';
import { RenameUserHandler } from './rename-user';
import { RevokeTokenHandler } from './revoke-token';
import { SignInGuard } from './sign-in.guard';
import { Tokens } from './tokens';
import { TokensController } from './tokens.controller';

@Module({
  controllers: [AccountsController, TokensController],
  providers: [
    Tokens,
    Logins,
    AdmitGuestHandler,
    RegisterHandler,
    OpenSessionHandler,
    RenameUserHandler,
    ChangePasswordHandler,
    DeleteUserHandler,
    CreateTokenHandler,
    ListTokensHandler,
    RevokeTokenHandler,
    { provide: APP_GUARD, useClass: SignInGuard },
  ],
  exports: [Tokens],
})
export class AccountsModule {}
