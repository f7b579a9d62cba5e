import { unreadIn, withMessage, withPush } from './rooms';

const from = (authorId: string, number: number) => ({ number, authorId, text: 'Ave' });

describe('a transcript', () => {
  const read = { messages: [from('livia', 2)], through: 2 };

  it('takes the next message, ignores one that it has, and is read again after a gap', () => {
    expect(withMessage(read, from('livia', 3), [])).toEqual({
      messages: [from('livia', 2), from('livia', 3)],
      through: 3,
    });
    expect(withMessage(read, from('livia', 2), [])).toBe(read);
    expect(withMessage(read, from('livia', 4), [])).toBeUndefined();
  });

  it('passes over a muted author', () => {
    expect(withMessage(read, from('cato', 3), ['cato'])).toEqual({ ...read, through: 3 });
  });
});

describe('the unread count', () => {
  const rooms = [
    { id: 'all', last: 2, unread: 1, muted: false },
    { id: 'cato', last: 0, unread: 0, muted: true },
  ];
  const after = (push) => withPush({ open: true, rooms }, { room: 'all', ...push }, 'me');

  it('rises for another’s message, unless they are muted', () => {
    expect(unreadIn(after({ message: from('livia', 3) }))).toBe(2);
    expect(unreadIn(after({ message: from('cato', 3) }))).toBe(1);
  });

  it.each([
    ['a gap', { message: from('livia', 4) }],
    ['a new room', { room: 'livia', message: from('livia', 1) }],
    ['a reading in another tab', {}],
    ['one’s own message', { message: from('me', 3) }],
  ])('is asked for again after %s', (_, push) => {
    expect(after(push)).toBeUndefined();
  });
});
