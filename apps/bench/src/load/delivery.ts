/** Tells a client's progress: it has now received `actions` in all, the last in so many bytes. */
export type Report = (actions: number, bytes: number) => void;

/** Follows one table's actions to its clients. An action counts only when every client has it. */
export class Delivery {
  delivered = 0;
  bytes = 0;
  clients = 0;
  onDelivered: () => void = () => undefined;
  readonly #holders = new Map<number, number>();

  /** Clients join before the first action. */
  addClient(): Report {
    this.clients += 1;
    let has = 0;

    return (actions, bytes) => {
      this.bytes += bytes;
      while (has < actions) this.#hold(++has);
    };
  }

  #hold(action: number): void {
    const holders = (this.#holders.get(action) ?? 0) + 1;
    if (holders < this.clients) {
      this.#holders.set(action, holders);
      return;
    }
    this.#holders.delete(action);
    this.delivered += 1;
    this.onDelivered();
  }
}
