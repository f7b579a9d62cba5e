import type { Login, NewToken, PasswordChange, SignIn } from '@annales/client';
import { NameField, Optional, RangeField, TextField, TypedField } from '../input/fields';
import { PASSWORD } from '../input/text';

export const USUAL_TOKEN_DAYS = 365;
const MOST_TOKEN_DAYS = 3650;

export class NameBody {
  @NameField('What other players see') readonly name!: string;
}

export class AccountBody implements Login {
  @NameField('To sign in with; its case does not matter') readonly username!: string;
  @TypedField(PASSWORD, 'The password') readonly password!: string;
}

export class SignInBody implements SignIn {
  @NameField('The account') readonly username!: string;
  @TextField('Its password') readonly password!: string;
  @Optional() @TextField('A guest whose games are to move to the account') readonly guestToken?: string;
}

export class PasswordBody implements PasswordChange {
  @TextField('The present password') readonly password!: string;
  @TypedField(PASSWORD, 'The one to take its place') readonly newPassword!: string;
}

export class DeletionBody {
  @Optional() @TextField('An account needs it, and a guest does not') readonly password?: string;
}

export class TokenBody implements NewToken {
  @NameField('What it is for') readonly name!: string;
  @Optional()
  @RangeField(1, MOST_TOKEN_DAYS, `How long it lasts; ${USUAL_TOKEN_DAYS} if left out`)
  readonly days?: number;
}
