// Draws public/previews/<game>.jpg, the picture that a chat app shows for an invite, from each
// game's card. Run it after adding a game: node --import=tsx apps/web/scripts/previews.js
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createServer } from 'vite';
import { launchChromium } from '../e2e/harness/chromium.ts';

const WEB = join(import.meta.dirname, '..');

async function inlineFonts() {
  let css = await readFile(join(WEB, 'src/ui/styles/fonts.css'), 'utf8');
  for (const [, path] of css.matchAll(/url\('(.+?)'\)/g)) {
    const font = await readFile(join(WEB, 'node_modules', path), 'base64');
    css = css.replace(path, `data:font/woff2;base64,${font}`);
  }
  return css;
}

/** Some apps crop it to a square, so all that matters is in the middle. */
function poster({ name, tagline, accent, font }, icon, logo) {
  return `
    <style>
      body {
        display: grid; place-content: center; justify-items: center; height: 100vh; margin: 0;
        background:
          radial-gradient(circle at 50% 27%, ${accent.dark}44, transparent 42%),
          repeating-radial-gradient(circle at 50% 27%, transparent 0 108px, ${accent.dark}1c 108px 110px),
          #0e0d14;
        color: #f4efe6; font: 34px Inter;
      }
      body > svg { width: 150px; height: 150px; color: ${accent.dark}; stroke-width: 1.2; }
      h1 { margin: 28px 0 0; font: 600 112px/1.15 ${font}; }
      p { margin: 0 0 56px; color: ${accent.dark}; }
      footer { display: flex; align-items: center; gap: 8px; font-size: 26px; opacity: 0.85; }
      footer svg { width: 52px; }
      footer rect { fill: none; }
    </style>
    ${icon}<h1>${name}</h1><p>${tagline}</p><footer>${logo}Roundkeeper</footer>`;
}

const vite = await createServer({ root: WEB, server: { middlewareMode: true, ws: false } });
const { cards } = await vite.ssrLoadModule('/src/games/registry.ts');
const { render } = await vite.ssrLoadModule('svelte/server');
const fonts = await inlineFonts();
const logo = await readFile(join(WEB, 'public/icon.svg'), 'utf8');

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
for (const card of cards) {
  const html = poster(card, render(card.icon).body, logo);
  await page.setContent(`<!doctype html><style>${fonts}</style>${html}`);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: join(WEB, `public/previews/${card.id}.jpg`), quality: 88 });
}
await Promise.all([browser.close(), vite.close()]);
