import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './scratch.ts';

const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', name));
const PAGES = ['README.md', 'CHANGELOG.md', ...docs.filter((name) => name.endsWith('.md'))];

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/```[^]*?```|`.*?`/g, '');

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const headings = readFileSync(join(ROOT, page), 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function isBroken(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return true;
  return anchor !== undefined && !anchorsOf(target).includes(anchor);
}

it.each(PAGES)('links only to files and headings that exist, in %s', (page) => {
  const links = proseOf(page).match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? [];
  expect(links.filter((link) => isBroken(page, link))).toEqual([]);
});
