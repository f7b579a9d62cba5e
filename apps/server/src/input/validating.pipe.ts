import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { checkDepth } from './limits';
import { validated } from './validated';

/** Checks each route's body and query against the class that the route declares for it. */
export class ValidatingPipe implements PipeTransform {
  transform(input: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || !metatype) return input;
    checkDepth(input);
    // A request with no body gives no fields, which is enough where all are optional.
    return validated(metatype as Type<object>, input === undefined ? {} : input);
  }
}
