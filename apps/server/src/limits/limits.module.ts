import { Global, Module } from '@nestjs/common';
import { Admission } from './admission';
import { Leeway } from './leeway';
import { RateLimits } from './rate-limits';

@Global()
@Module({ providers: [RateLimits, Admission, Leeway], exports: [RateLimits, Admission, Leeway] })
export class LimitsModule {}
