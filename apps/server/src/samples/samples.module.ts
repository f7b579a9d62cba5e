import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { OpenSampleHandler } from './open-sample';
import { SamplesController } from './samples.controller';

@Module({ imports: [WorkersModule], controllers: [SamplesController], providers: [OpenSampleHandler] })
export class SamplesModule {}
