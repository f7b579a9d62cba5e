import { Global, Module } from '@nestjs/common';
import { Relay } from './relay';
import { Roster } from './roster';

@Global()
@Module({ providers: [Roster, Relay], exports: [Roster, Relay] })
export class NodesModule {}
