import type { Settings } from '../settings.ts';
import { isLoopback, originOf } from './addresses.ts';
import { nameOf } from './storage.ts';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Keeps text from users on one line, and from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

/** How to run one of our commands, in the way that this process was started. */
export function commandFor(name: 'share' | 'online' | 'host'): string {
  const inCheckout = process.env.npm_package_name === 'roundkeeper';
  if (inCheckout) return `npm run ${name}`;
  return name === 'host' ? 'roundkeeper host' : `roundkeeper --${name}`;
}

/** `shared` holds this machine's addresses on the network, if it was asked to share. */
export function greeting(
  settings: Settings,
  port: number,
  shared?: string[],
  online = false,
): string {
  const { host, publicUrl } = settings;
  const lines = [`Roundkeeper is running at ${originOf(host, port)}`];

  if (publicUrl) {
    lines.push(`Friends can open ${publicUrl}`);
  } else if (isLoopback(host) && !online) {
    lines.push(
      `Only this computer can open it. For friends anywhere: ${commandFor('online')}`,
      `For phones on your network: ${commandFor('share')}`,
    );
  } else if (shared) {
    lines.push('This computer is on no network, so nobody else can reach it.');
  }

  const others = shared
    ?.map((address) => originOf(address, port))
    .filter((url) => url !== publicUrl);
  if (others?.length) lines.push(`If that does not work, try ${others.join(' or ')}`);

  lines.push(`Sessions are kept in ${nameOf(settings)}`);
  return lines.join('\n');
}
