import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { networkAddresses } from './addresses.ts';
import { greeting } from './output.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });

const laptop = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

it('offers the Wi-Fi address before that of a container', () => {
  expect(networkAddresses('0.0.0.0', laptop)).toEqual(['192.168.1.20', '172.17.0.1']);
});

it('offers only the address that it listens on', () => {
  expect(networkAddresses('172.17.0.1', laptop)).toEqual(['172.17.0.1']);
  expect(networkAddresses('localhost', laptop)).toEqual([]);
});

it('says who can open the server', () => {
  const shared = { ...DEFAULT_SETTINGS, host: '0.0.0.0' };

  expect(greeting(DEFAULT_SETTINGS, 4747)).toMatch(/Only this computer.*online\n.*share/);
  expect(greeting(shared, 4747, [])).toContain('on no network');
  expect(
    greeting({ ...shared, publicUrl: 'http://10.0.0.2:80' }, 80, ['10.0.0.2', '172.17.0.1']),
  ).toContain(
    'Friends can open http://10.0.0.2:80\nIf that does not work, try http://172.17.0.1:80',
  );
});

it('names Postgres without its password', () => {
  const databaseUrl = 'postgres://me:p@ss@db:5432/games?password=again';

  expect(greeting({ ...DEFAULT_SETTINGS, databaseUrl }, 1)).toMatch(/Postgres at db:5432\/games$/);
});
