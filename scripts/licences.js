import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const LICENCES_FILE = 'third-party-licences.txt';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;
const HEADING = 'This part of Roundkeeper includes the following packages, each under its licence.';
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => read(entry.name));

  // Some packages name their licence and ship no text of it.
  if (texts.length === 0 && author) texts.push(`By ${author.name ?? author}`);

  const source = `https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license})\n${source}`, ...texts].join('\n\n');
}

/** The licences of the packages that these files, given by absolute path, belong to. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set(Array.from(folders, noticeOf).sort());
  return `${[HEADING, ...notices].join(RULE)}\n`;
}
