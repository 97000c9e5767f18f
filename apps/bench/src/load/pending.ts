export interface Pending {
  promise: Promise<void>;
  resolve(): void;
  reject(error: Error): void;
}

/** `Promise.withResolvers`, which the Node that runs the tests does not have. */
export function pending(): Pending {
  let settlers: Omit<Pending, 'promise'> | undefined;
  const promise = new Promise<void>((resolve, reject) => (settlers = { resolve, reject }));
  return {
    promise,
    resolve: () => settlers?.resolve(),
    reject: (error) => settlers?.reject(error),
  };
}
