export function seatPath(session: string, seat: string, search = ''): string {
  const query = new URLSearchParams(search);
  query.set('seat', seat);
  return `/s/${session}?${query}`;
}

/** A token or an invite rides in the fragment, which a browser never sends to a server. */
export function keyLink(origin: string, session: string, key: string): string {
  return `${origin.replace(/\/$/, '')}/s/${session}#${key}`;
}

export function overlayLink(origin: string, session: string, invite: string): string {
  return keyLink(origin, `${session}/overlay`, invite);
}

/** With no invite, it opens only for those who have a seat. */
export function momentLink(
  origin: string,
  session: string,
  invite: string,
  moment: string,
): string {
  const url = new URL(keyLink(origin, session, ''));
  url.searchParams.set('moment', moment);
  url.hash = invite;
  return url.href;
}

export interface SessionLink {
  session: string;
  overlay: boolean;
  key: string;
  seat: string | null;
}

export function readLink(href: string): SessionLink | undefined {
  const { pathname, hash, searchParams } = new URL(href);
  const [, session, overlay] = /^\/s\/([\w-]+)(\/overlay)?\/?$/.exec(pathname) ?? [];
  if (!session) return undefined;

  return { session, overlay: Boolean(overlay), key: hash.slice(1), seat: searchParams.get('seat') };
}

/** Whether a link to this origin works only on the machine that serves it. */
export function isLoopback(origin: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
