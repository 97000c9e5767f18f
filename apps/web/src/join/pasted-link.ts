const ORIGIN =
  /(?:https?:\/\/)?(?:[\w-]{1,63}(?:\.[\w-]{1,63}){0,9}|\[[\da-f:]{2,39}\])(?::\d{1,5})?/;
const PATH = /\/s\/(?<session>[\da-f]{16})(?:\/overlay)?|\/host\b/;
const QUERY = /\?[\w=&%-]*/;
/** Keys are of one length, so one can be read across a wrapped line and out of the words after it. */
const SESSION_KEY = /(?:\s*[\w-]){22}/;

const LINK = new RegExp(
  `(?<origin>${ORIGIN.source})?(?<path>${PATH.source})/?(?<query>${QUERY.source})?`,
  'i',
);
const AFTER_SESSION = new RegExp(`^\\s*(?:#|%23)(${SESSION_KEY.source})`);
const AFTER_HOST = /^\s*#\s*([\w-]+)/;

export interface PastedLink {
  /** Where it was made, which need not be where its session is now. */
  origin: string;
  /** With its query and key. */
  path: string;
  /** None for a link to the host's page. */
  session: string | undefined;
}

/** The first link of ours in a text, such as a whole chat message. */
export function findLink(text: string, here: string): PastedLink | undefined {
  const match = LINK.exec(text);
  if (!match?.groups) return undefined;

  const { origin = here, path, query = '', session } = match.groups;
  const rest = text.slice(match.index + match[0].length);
  const key = (session ? AFTER_SESSION : AFTER_HOST).exec(rest)?.[1]?.replace(/\s/g, '');
  const address = origin.includes('://') ? origin : `${new URL(here).protocol}//${origin}`;
  if (!URL.canParse(address)) return undefined;

  return {
    origin: new URL(address).origin,
    path: `${path}${query}${key ? `#${key}` : ''}`,
    session,
  };
}
