import { Global, Module } from '@nestjs/common';
import { Admission } from './admission';
import { RateLimits } from './rate-limits';

@Global()
@Module({ providers: [RateLimits, Admission], exports: [RateLimits, Admission] })
export class LimitsModule {}
