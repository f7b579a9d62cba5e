import { Turnstile } from './turnstile';

function heldTasks() {
  const begun: string[] = [];
  let open: () => void;
  const gate = new Promise<void>((resolve) => (open = resolve));
  const turnstile = new Turnstile('battles');
  const send = (user: string) =>
    turnstile.run(user, () => {
      begun.push(user);
      return gate;
    });
  return { begun, open, send, turnstile };
}

it("runs one of a user's tasks at a time, and refuses the fifth", async () => {
  const { begun, open, send } = heldTasks();
  const admitted = ['livia', 'livia', 'livia', 'livia', 'cato'].map(send);
  await expect(send('livia')).rejects.toMatchObject({ status: 429, code: 'too-many-at-once' });
  expect(begun).toEqual(['livia', 'cato']);
  open();
  await Promise.all(admitted);
  await expect(send('livia')).resolves.toBeUndefined();
});

it('refuses the 33rd task of all', async () => {
  const { open, send } = heldTasks();
  const admitted = Array.from({ length: 32 }, (_, user) => send(String(user)));
  await expect(send('livia')).rejects.toMatchObject({ status: 503, code: 'arena-busy' });
  open();
  await Promise.all(admitted);
});

it('frees the place of a task that fails', async () => {
  const { turnstile } = heldTasks();
  for (let count = 0; count < 5; count++) {
    await expect(turnstile.run('livia', () => Promise.reject(new Error('Routed')))).rejects.toThrow('Routed');
  }
});
