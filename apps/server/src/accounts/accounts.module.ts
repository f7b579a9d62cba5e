import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccountsController } from './accounts.controller';
import { AdmitGuestHandler } from './admit-guest';
import { SignInGuard } from './sign-in.guard';
import { Tokens } from './tokens';

@Module({
  controllers: [AccountsController],
  providers: [Tokens, AdmitGuestHandler, { provide: APP_GUARD, useClass: SignInGuard }],
  exports: [Tokens],
})
export class AccountsModule {}
