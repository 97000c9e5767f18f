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

/** `shared` holds this machine's addresses on the network, if it was asked to share. */
export function greeting(settings: Settings, port: number, shared?: string[]): string {
  const { host, publicUrl } = settings;
  const lines = [`Roundkeeper is running at ${originOf(host, port)}`];

  if (publicUrl) {
    lines.push(`Friends can open ${publicUrl}`);
  } else if (isLoopback(host)) {
    lines.push('Only this computer can open it. To let phones on your network in, add --share.');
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
