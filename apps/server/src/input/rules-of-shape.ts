import type { Type } from '@nestjs/common';
import { getMetadataStorage, ValidationTypes } from 'class-validator';

type Metadata = ReturnType<ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas']>[number];
type Fields = Readonly<Record<string, unknown>>;
type Test = (input: Fields) => boolean;

export interface ShapeRules {
  readonly fields: readonly string[];
  /** True only of what class-validator would pass. For the reason that something fails, ask that. */
  readonly passes: Test;
}

const RULES = new Map<Type<object>, ShapeRules>();

/** class-validator searches the rules of every class for each object that it checks. This does so once a class. */
export function rulesOf(shape: Type<object>): ShapeRules {
  const rules = RULES.get(shape) ?? gather(shape);
  RULES.set(shape, rules);
  return rules;
}

function gather(shape: Type<object>): ShapeRules {
  const all = getMetadataStorage().getTargetValidationMetadatas(shape, '', true, false);
  const fields = [...new Set(all.map(({ propertyName }) => propertyName))];
  const tests = fields.map((field) => testOfField(all.filter(({ propertyName }) => propertyName === field)));
  return { fields, passes: (input) => tests.every((test) => test(input)) };
}

function testOfField(rules: readonly Metadata[]): Test {
  const isCondition = ({ type }: Metadata): boolean => type === ValidationTypes.CONDITIONAL_VALIDATION;
  const conditions = rules.filter(isCondition).map(conditionOf);
  const tests = rules.filter((rule) => !isCondition(rule)).map(testOf);
  return (input) => !conditions.every((holds) => holds(input)) || tests.every((test) => test(input));
}

function conditionOf({ constraints, propertyName }: Metadata): Test {
  const [condition] = constraints as [(owner: object, value: unknown) => boolean];
  return (input) => condition(input, input[propertyName]);
}

function testOf({ type, each, constraintCls, constraints, propertyName: property }: Metadata): Test {
  if (type !== ValidationTypes.CUSTOM_VALIDATION || each) return () => false;
  const validators = getMetadataStorage().getTargetValidatorConstraints(constraintCls);
  return (object) => {
    const value = object[property];
    const about = { targetName: '', property, object, value, constraints };
    return validators.every(({ instance }) => instance.validate(value, about) === true);
  };
}
