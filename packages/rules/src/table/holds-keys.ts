/** Apart from the state's schemas, which a page would otherwise load before its first move. */
export function holdsKeys(seat: { gm: boolean; host: boolean }): boolean {
  return seat.gm || seat.host;
}
