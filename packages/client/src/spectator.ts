import { Connection, type ConnectionOptions } from './connection.ts';

/** A read-only connection to the public view. It connects at once, and again whenever it drops. */
export class SpectatorConnection<View extends object = object> extends Connection<View> {
  constructor(options: ConnectionOptions) {
    super('watch', options);
    this.connect();
  }
}
