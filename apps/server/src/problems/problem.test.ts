import { Logger } from '@nestjs/common';
import { problemOf } from './problem';

beforeAll(() => Logger.overrideLogger(false));

it.each([
  ['ECONNREFUSED', 'cannot reach its database'],
  ['53100', 'is full'],
  ['25006', 'is read-only'],
])('says why the database took no command, for the code %s', (code, cause) => {
  expect(problemOf({ code })).toMatchObject({
    status: 503,
    code: 'database-away',
    detail: expect.stringContaining(cause),
  });
});
