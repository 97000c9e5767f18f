// This runs before anything else, on whatever Node there is, so it keeps to what old ones can parse.

/** `engines` in package.json says the same. Vite and its bundler run on no others. */
export function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  if (major === 20) return minor >= 19;
  return major === 22 ? minor >= 12 : major > 22;
}

export function requireSupportedNode() {
  const version = process.versions.node;
  if (isSupported(version)) return;

  console.error(
    `Roundkeeper needs Node 22.12 or later, or Node 20 from 20.19. This is Node ${version}.\n` +
      'Install the LTS version from https://nodejs.org, then try again in a new terminal.',
  );
  process.exit(1);
}
