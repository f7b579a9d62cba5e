import { Module } from '@nestjs/common';
import { Ratings } from './ratings';

@Module({ providers: [Ratings], exports: [Ratings] })
export class LeagueModule {}
