/** Those of Chrome and its kin, Chromium's own builds, Firefox, Safari and Edge. */
const PUSH_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[a-z\d-]+\.push\.apple\.com$/,
  /^[a-z\d-]+\.notify\.windows\.com$/,
];

export const DISCORD_ORIGIN = 'https://discord.com';

/** HTTPS, on its own port, with no user's name to make one host look like another. */
export function isPlainHttps({ protocol, port, username, password }: URL): boolean {
  return protocol === 'https:' && port === '' && username === '' && password === '';
}

export function isPushService(url: URL): boolean {
  return isPlainHttps(url) && PUSH_HOSTS.some((host) => host.test(url.hostname));
}

/** People give us these addresses, so any other could be a way into the host's own network. */
export function isAllowed(url: URL): boolean {
  return isPushService(url) || (isPlainHttps(url) && url.origin === DISCORD_ORIGIN);
}
