export { Notices, type NoticeOptions } from './notices.ts';
export { noticeRoutes } from './routes.ts';
