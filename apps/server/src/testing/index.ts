export { startServer, TestServer } from './server.ts';
export { TestSession } from './session.ts';
