import crypto from 'node:crypto';

/** For a suite with a server in its own process that needs many accounts, and does not test their passwords. */
export function useQuickPasswords() {
  const { scrypt } = crypto;
  let spy;
  beforeAll(() => {
    spy = jest
      .spyOn(crypto, 'scrypt')
      .mockImplementation((password, salt, length, _cost, done) =>
        scrypt(password, salt, length, { N: 2 }, done),
      );
  });
  afterAll(() => spy.mockRestore());
}
