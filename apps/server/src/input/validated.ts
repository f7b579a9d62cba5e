import type { Type } from '@nestjs/common';
import { isObject, validateSync } from 'class-validator';
import { malformed } from '../problems/problem';
import { rulesOf } from './rules-of-shape';

/** The input as an instance of a class-validator class. `path` says where in the request it lies. */
export function validated<Shape extends object>(shape: Type<Shape>, input: unknown, path = ''): Shape {
  const fault = faultIn(shape, input, path);
  if (fault) throw malformed(`${fault}.`);
  return Object.assign(new shape(), input);
}

export function faultIn(shape: Type<object>, input: unknown, path: string): string | undefined {
  if (!isObject(input)) return `${path || 'The request'} must be a JSON object`;
  const prefix = path && `${path}.`;

  // class-validator's own whitelist lets through names that every object has, such as "constructor".
  const { fields, passes } = rulesOf(shape);
  const unknown = Object.keys(input).find((field) => !fields.includes(field));
  if (unknown !== undefined) {
    const choices = fields.length > 0 ? `The fields are: ${fields.join(', ')}` : 'Give an empty object';
    return `There is no field "${prefix}${unknown}". ${choices}`;
  }

  if (passes(input as Record<string, unknown>)) return undefined;
  const [error] = validateSync(Object.assign(new shape(), input), { forbidUnknownValues: false });
  if (!error) return undefined;
  const [message = ''] = Object.values(error.constraints ?? {});
  return prefix + (error.value === undefined ? `${error.property} is missing` : message);
}
