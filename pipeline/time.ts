export const minute = 60_000;
export const day = 24 * 60 * minute;

export const later = (time: Date | string, milliseconds: number): Date =>
  new Date(new Date(time).getTime() + milliseconds);

export const dayOf = (time: Date | string): string => new Date(time).toISOString().slice(0, 10);

/** A clock that never gives the same time twice and never goes back. A reading moves it by at least a millisecond. */
export function steadyClock(read: () => number): () => Date {
  let last = 0;
  return () => {
    last = Math.max(read(), last + 1);
    return new Date(last);
  };
}
