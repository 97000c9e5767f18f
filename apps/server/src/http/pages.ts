import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refused } from '../refused.ts';
import { pageWithPreview, type Site } from './previews.ts';

const SELF = "'self'";
const NONE = "'none'";
const NO_PAGE = /^\/(api|assets)([/?]|$)/;
const OVERLAY_PAGE = /^\/s\/[\w-]+\/overlay\/?(\?|$)/;

export function secureHeaders(app: FastifyInstance): void {
  // Fastify's plugin for it would work the headers out anew for each request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        // Pictures are fetched with a token, and so are shown from blobs.
        imgSrc: [SELF, 'blob:', 'data:'],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    // Browsers complain of these on a table without TLS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook('onRequest', ({ raw }, reply, done) => setHeaders(raw, reply.raw, () => done()));
}

/** Serves the built web client, if there is one. It does its own routing, from `index.html`. */
export async function servePages(app: FastifyInstance, site: Site | undefined): Promise<void> {
  if (site) {
    const { root } = site;
    const previews = join(root, 'previews');
    const hashedFiles = join(root, 'assets');
    await app.register(serveFiles, {
      root,
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, path) {
        const forever = path.startsWith(hashedFiles);
        reply.header('cache-control', forever ? 'public, max-age=31536000, immutable' : 'no-cache');
        if (path.startsWith(previews)) reply.header('cross-origin-resource-policy', 'cross-origin');
      },
    });
  }

  app.setNotFoundHandler(async (request, reply) => {
    const isPage = /^(GET|HEAD)$/.test(request.method) && !NO_PAGE.test(request.url);
    if (site && isPage) {
      const page = OVERLAY_PAGE.test(request.url)
        ? await overlayPage(site)
        : await pageWithPreview(site, request);
      if (page === undefined) return reply.sendFile('index.html');
      return reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
    }
    throw Refused.as(
      'no_such_route',
      'There is no such route. /api/openapi.json lists them all.',
      'not_found',
    );
  });
}

/** The mark makes the page transparent before its script has loaded, and if it never does. */
async function overlayPage({ root }: Site): Promise<string> {
  const page = await readFile(join(root, 'index.html'), 'utf8');
  return page.replace('<html', '<html data-overlay');
}
