import type { ReactElement } from 'react';
import { Field } from '../frame/field';
import type { OwnName } from './profile';

export function NameField({ name }: { readonly name: OwnName }): ReactElement {
  return (
    <Field
      id={name.fieldId}
      label="Your name"
      placeholder="As the others will see it"
      name="nickname"
      autoComplete="nickname"
      dir="auto"
      value={name.value}
      onChange={name.onChange}
    />
  );
}
