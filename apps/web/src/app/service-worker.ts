/** The registration, once it is active. There is none on an origin that is not secure. */
export async function serviceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return undefined;

  await navigator.serviceWorker.register('/service-worker.js');
  return navigator.serviceWorker.ready;
}
