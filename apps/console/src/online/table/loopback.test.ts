import { isLoopback } from './loopback';

it.each([
  ['localhost:3000', true],
  ['127.0.0.1', true],
  ['127.8.9.10', true],
  ['[::1]:3000', true],
  ['192.168.1.20:3000', false],
  ['127.example.org', false],
  ['notlocalhost', false],
])('knows whether %s is this computer alone', (host, loopback) => {
  expect(isLoopback(new URL(`http://${host}/games`))).toBe(loopback);
});
