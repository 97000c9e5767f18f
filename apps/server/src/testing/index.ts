export { startServer, TestServer, type ServerSetup } from './server.ts';
export { TestSession } from './session.ts';
