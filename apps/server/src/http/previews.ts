import type { Game } from '@roundkeeper/rules';
import type { FastifyRequest } from 'fastify';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sessions } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';

const TABLE_PAGE = /^\/s\/([\w-]{1,64})(?:[/?]|$)/;
/** Players open the same page, and must get it even if the store has frozen. */
const MOST_WAIT_MS = 500;
const DESCRIPTION = 'You are invited to the table. It opens in any browser, with no account.';

export interface Site {
  /** The folder of the built web client. */
  root: string;
  sessions: Sessions;
  settings: Settings;
}

/**
 * A table's page with the Open Graph tags that chat apps show for a link. They fetch it without
 * the invite, and so learn only which game it is. A browser is told of that game's files, and so
 * need not wait for the page's script to ask for them.
 */
export async function pageWithPreview(
  { root, sessions, settings }: Site,
  request: FastifyRequest,
): Promise<string | undefined> {
  const id = TABLE_PAGE.exec(request.url)?.[1];
  if (id === undefined) return undefined;

  const found = sessions.store.session(id).catch(() => undefined);
  const record = await Promise.race([found, sleep(MOST_WAIT_MS, undefined, { ref: false })]);
  const game = record && sessions.games.get(record.game);
  const origin = settings.publicUrl ?? originOf(request, settings);
  if (!game || !origin) return undefined;

  const [page, preloads] = await Promise.all([
    readFile(join(root, 'index.html'), 'utf8'),
    // A game need not have screens.
    readFile(join(root, 'preloads', `${game.id}.html`), 'utf8').catch(() => ''),
  ]);
  return page.replace('</head>', () => `${preloads}${tagsOf(game, origin, root)}</head>`);
}

function originOf({ headers, host }: FastifyRequest, { trustProxy }: Settings): string | undefined {
  const isHttps = trustProxy > 0 && headers['x-forwarded-proto']?.toString().startsWith('https');
  return URL.parse(`${isHttps ? 'https' : 'http'}://${host}`)?.origin;
}

/** There is no `og:url`, since some apps would open it in place of the link, without the invite. */
function tagsOf({ id, name }: Game, origin: string, root: string): string {
  const picture = `/previews/${id}.jpg`;
  const isDrawn = existsSync(join(root, picture));
  const tags = {
    'og:type': 'website',
    'og:site_name': 'Roundkeeper',
    'og:title': `A game of ${name}`,
    'og:description': DESCRIPTION,
    'og:image': origin + (isDrawn ? picture : '/icon-512.png'),
    'og:image:alt': name,
    ...(isDrawn && { 'og:image:width': '1200', 'og:image:height': '630' }),
  };

  const lines = Object.entries(tags).map(
    ([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}" />`,
  );
  const card = `<meta name="twitter:card" content="${isDrawn ? 'summary_large_image' : 'summary'}" />`;
  return [...lines, card, ''].join('\n');
}

function escapeHtml(text: string): string {
  return text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
