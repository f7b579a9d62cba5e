import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import {
  IsBoolean,
  IsIn,
  IsInt,
  IsObject,
  IsString,
  IsUUID,
  Min,
  ValidateBy,
  ValidateIf,
} from 'class-validator';
import { faultInText, NAME, type TextRule } from './text';
import { faultIn } from './validated';

// Each of these both checks a field and describes it in OpenAPI, so that the two cannot drift apart.

/** May be left out. Unlike class-validator's `IsOptional`, it does not let null through. */
export function Optional(): PropertyDecorator {
  return applyDecorators(
    ValidateIf((_owner, value) => value !== undefined),
    ApiPropertyOptional(),
  );
}

/** May be null. */
export function Nullable(): PropertyDecorator {
  return applyDecorators(
    ValidateIf((_owner, value) => value !== null),
    ApiProperty({ nullable: true, required: false }),
  );
}

export function SwitchField(description: string): PropertyDecorator {
  return applyDecorators(IsBoolean(), ApiProperty({ type: Boolean, description }));
}

export function TextField(description: string): PropertyDecorator {
  return applyDecorators(IsString(), ApiProperty({ type: String, description }));
}

export function UuidField(description: string): PropertyDecorator {
  return applyDecorators(IsUUID('loose'), ApiProperty({ type: String, format: 'uuid', description }));
}

/** A text that a person types. */
export function TypedField(rule: TextRule, description: string): PropertyDecorator {
  return applyDecorators(
    Check((value, field) => faultInText(rule, value, field)),
    ApiProperty({ type: String, minLength: rule.least, maxLength: rule.most, description }),
  );
}

export function NameField(description: string): PropertyDecorator {
  return TypedField(NAME, description);
}

export function ChoiceField(choices: readonly string[], description: string): PropertyDecorator {
  return applyDecorators(IsIn(choices), ApiProperty({ type: String, enum: [...choices], description }));
}

export function IntegerField(description: string): PropertyDecorator {
  return applyDecorators(IsInt(), ApiProperty({ type: 'integer', description }));
}

export function RangeField(minimum: number, maximum: number, description: string): PropertyDecorator {
  return wholeNumberField(minimum, maximum, description, (value) => value);
}

export function VersionField(description: string): PropertyDecorator {
  return applyDecorators(IsInt(), Min(0), ApiProperty({ type: 'integer', minimum: 0, description }));
}

/** A whole number in a query string, where everything is text. */
export function DigitsField(minimum: number, maximum: number, description: string): PropertyDecorator {
  const read = (value: unknown): unknown => typeof value === 'string' && /^\d+$/.test(value) && Number(value);
  return wholeNumberField(minimum, maximum, description, read);
}

function wholeNumberField(
  minimum: number,
  maximum: number,
  description: string,
  read: (value: unknown) => unknown,
): PropertyDecorator {
  const fits = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum;
  return applyDecorators(
    Check((value, field) =>
      fits(read(value)) ? undefined : `${field} must be a whole number from ${minimum} to ${maximum}`,
    ),
    ApiProperty({ type: 'integer', minimum, maximum, description }),
  );
}

export function ObjectField(description: string): PropertyDecorator {
  return applyDecorators(IsObject(), ApiProperty({ type: Object, description }));
}

export function TextListField(description: string): PropertyDecorator {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.every((item) => typeof item === 'string');
  return applyDecorators(
    Check((value, field) => (fits(value) ? undefined : `${field} must be a list of strings`)),
    ApiProperty({ type: [String], description }),
  );
}

export function ListField(shape: Type<object>, description: string): PropertyDecorator {
  const faultInList = (list: unknown, field: string): string | undefined => {
    if (!Array.isArray(list)) return `${field} must be a list`;
    for (const [index, item] of list.entries()) {
      const fault = faultIn(shape, item, `${field}[${index}]`);
      if (fault) return fault;
    }
    return undefined;
  };
  return applyDecorators(Check(faultInList), ApiProperty({ type: [shape], description }));
}

export function Check(faultOf: (value: unknown, field: string) => string | undefined): PropertyDecorator {
  return ValidateBy({
    name: 'check',
    validator: {
      validate: (value, about) => faultOf(value, about?.property ?? '') === undefined,
      defaultMessage: (about) => faultOf(about?.value, about?.property ?? '') ?? '',
    },
  });
}
