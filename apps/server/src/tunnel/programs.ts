import type { TunnelProgram } from '@roundkeeper/protocol';
import { devNull } from 'node:os';

/** What one line of a program's output says about its tunnel. */
export type Report =
  | { type: 'address'; url: string }
  /** It waits for the host to allow it, on that page. */
  | { type: 'approval'; url: string }
  /** It has lost its connection, and is getting it back by itself, at the same address. */
  | { type: 'interrupted' }
  | { type: 'connected' }
  /** It runs on, but its address will never work again. */
  | { type: 'expired' }
  /** The likely cause, if it now ends. */
  | { type: 'error'; text: string };

interface Program {
  arguments(target: string): string[];
  read(line: string): Report | undefined;
}

/** A failed request for an address quotes that of the API, which is under the same domain. */
const QUICK_TUNNEL = /https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|"]|$)/;
const LOG_PREFIX = /^(?:\S+ )?(DBG|INF|WRN|ERR|FTL) /;

const cloudflared: Program = {
  // The rules in a host's own config file would take the place of --url. An update would replace the
  // process with one that is not ours to stop.
  arguments: (target) => ['tunnel', '--config', devNull, '--no-autoupdate', '--url', target],

  read(line) {
    const [prefix = '', level] = LOG_PREFIX.exec(line) ?? [];
    const text = line.slice(prefix.length);

    // The errors of single requests quote what their senders wrote, and so must count for nothing.
    if (/\b(dest|originService|ingressRule)=/.test(text)) return undefined;
    if (/^Register tunnel error.*Tunnel not found/.test(text)) return { type: 'expired' };
    if (text.startsWith('Registered tunnel connection')) return { type: 'connected' };
    if (text.startsWith('Retrying connection')) return { type: 'interrupted' };
    if (/^Configuration file .* was empty/.test(text)) return undefined;

    const url = QUICK_TUNNEL.exec(text)?.[0];
    if (url && level !== 'ERR') return { type: 'address', url };
    return [undefined, 'ERR', 'FTL'].includes(level) ? { type: 'error', text } : undefined;
  },
};

const FUNNEL = /^https:\/\/[a-z0-9.-]+\.ts\.net(:\d+)?(?=[/\s]|$)/;
const APPROVAL = /^https:\/\/login\.tailscale\.com\/\S+$/;

const tailscale: Program = {
  // Without --bg, the daemon drops the funnel as soon as this process ends.
  arguments: (target) => ['funnel', target],

  read(line) {
    const url = FUNNEL.exec(line)?.[0];
    if (url) return { type: 'address', url };
    if (APPROVAL.test(line)) return { type: 'approval', url: line };
    if (/^(Available on|\|--|Press Ctrl|Success)/.test(line)) return undefined;
    return { type: 'error', text: line };
  },
};

export const PROGRAMS: Record<TunnelProgram, Program> = { cloudflared, tailscale };

const CLOUDFLARED_RELEASE = 'https://github.com/cloudflare/cloudflared/releases/latest/download';
const GO_ARCHITECTURES: Record<string, string> = { x64: 'amd64', ia32: '386' };

/** For the host to run. Roundkeeper itself downloads nothing. */
export function installLine(
  program: TunnelProgram,
  { platform, arch }: { platform: string; arch: string } = process,
): string {
  const isCloudflared = program === 'cloudflared';
  if (platform === 'darwin') return `brew install ${program}`;
  if (platform === 'win32') {
    return `winget install --id ${isCloudflared ? 'Cloudflare.cloudflared' : 'Tailscale.Tailscale'}`;
  }
  if (platform !== 'linux') return `pkg install ${program}`;
  if (!isCloudflared) return 'curl -fsSL https://tailscale.com/install.sh | sh';

  // Most distributions have no package of it.
  const release = `${CLOUDFLARED_RELEASE}/cloudflared-linux-${GO_ARCHITECTURES[arch] ?? arch}`;
  const file = '/usr/local/bin/cloudflared';
  return `sudo curl -fLo ${file} ${release} && sudo chmod +x ${file}`;
}
