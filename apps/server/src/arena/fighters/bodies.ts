import { BUILT_IN_MINDS, isBuiltIn, SOLDIER_LIMITS } from '@annales/arena';
import type { SavedChoice, SourceChoice } from '@annales/client';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import { Check, NameField, Optional, RangeField, UuidField } from '../../input/fields';
import { faultIn } from '../../input/validated';

/** The most that the database's integers hold. */
export const LAST_VERSION = 2 ** 31 - 1;

/** The database's text can hold neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Cs}]/u;

const CLASS_SHAPES = '{source} or {soldierId, version?}';

export class SourceBody {
  @SourceField() readonly source!: string;
}

export class SourceFighter extends SourceBody implements SourceChoice {
  @Optional() @NameField('What to call it') readonly name?: string;
}

export class SavedFighter implements SavedChoice {
  @UuidField('One of your saved soldiers') readonly soldierId!: string;
  @Optional() @RangeField(1, LAST_VERSION, 'The latest, if left out') readonly version?: number;
}

const CLASS_SCHEMAS = [{ $ref: getSchemaPath(SourceFighter) }, { $ref: getSchemaPath(SavedFighter) }];

/** A user's class. */
export function ClassField(description: string): PropertyDecorator {
  return applyDecorators(
    Check((value, field) => faultInClass(value, field, CLASS_SHAPES)),
    ApiProperty({ oneOf: CLASS_SCHEMAS, description }),
  );
}

/** A user's class, or a built-in one. */
export function FighterField(description: string): PropertyDecorator {
  const choices = `${BUILT_IN_MINDS.join(', ')}, ${CLASS_SHAPES}`;
  return applyDecorators(
    Check((value, field) =>
      typeof value === 'string' && isBuiltIn(value) ? undefined : faultInClass(value, field, choices),
    ),
    ApiProperty({ oneOf: [{ type: 'string', enum: [...BUILT_IN_MINDS] }, ...CLASS_SCHEMAS], description }),
  );
}

function SourceField(): PropertyDecorator {
  const description = `A soldier file, in JavaScript or TypeScript, of up to ${SOLDIER_LIMITS.sourceBytes / 1024} KB`;
  return applyDecorators(Check(faultInSource), ApiProperty({ type: String, description }));
}

function faultInSource(source: unknown, field: string): string | undefined {
  if (typeof source !== 'string') return `${field} must be a string`;
  return UNSTORABLE.test(source) ? `${field} must not hold a NUL or broken Unicode` : undefined;
}

function faultInClass(value: unknown, field: string, choices: string): string | undefined {
  if (!isObject(value)) return `${field} must be ${choices}`;
  return faultIn('soldierId' in value ? SavedFighter : SourceFighter, value, field);
}
