import { expect, it } from 'vitest';
import { installLine, PROGRAMS } from './programs.ts';

it.each([
  'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF',
  '2027-01-04T19:00:00Z INF See https://developers.cloudflare.com/cloudflare-one/',
  '2027-01-04T19:00:00Z INF |  https://odd.trycloudflare.com.example.org  |',
  '2027-01-04T19:00:00Z ERR Request failed dest=https://other.trycloudflare.com event=0',
])('takes no address from %s', (line) => {
  expect(PROGRAMS.cloudflared.read(line)?.type).not.toBe('address');
});

it('lets no visitor’s request pass for news of the tunnel', () => {
  const line =
    '2027-01-04T19:00:00Z ERR Request failed dest="/Register tunnel error Tunnel not found"';
  expect(PROGRAMS.cloudflared.read(line)).toBeUndefined();
});

it.each([
  ['cloudflared', 'darwin', 'arm64', /^brew install cloudflared$/],
  ['cloudflared', 'win32', 'x64', /^winget install --id Cloudflare.cloudflared$/],
  ['cloudflared', 'linux', 'x64', /cloudflared-linux-amd64 /],
  ['cloudflared', 'linux', 'arm64', /cloudflared-linux-arm64 /],
  ['tailscale', 'linux', 'x64', /tailscale.com\/install.sh/],
  ['tailscale', 'win32', 'x64', /Tailscale.Tailscale$/],
])('says how to install %s on %s, %s', (program, platform, arch, line) => {
  expect(installLine(program, { platform, arch })).toMatch(line);
});
