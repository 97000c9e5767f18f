import { Api } from '@roundkeeper/client';

/** The server that this page came from. */
export const server = new Api(location.origin);
