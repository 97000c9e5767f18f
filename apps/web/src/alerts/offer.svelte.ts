import { notifications, notificationsOffered } from '../app/preferences.ts';
import type { Table } from '../table/table.svelte.ts';
import { canNotify } from './notify.ts';

/** Whether a call has come while this page was out of sight. */
export const missed = $state({ call: false });

/** In play by post, or after a missed call. A browser that is asked on arrival learns to say no. */
export function offersNotifications({ readOnly, seats, settings }: Table): boolean {
  if (!canNotify || readOnly || Notification.permission === 'denied') return false;
  if (notifications.value || notificationsOffered.value) return false;
  return Object.keys(seats).length > 1 && (!settings.timed || missed.call);
}
